import type { Role } from "@ronda/domain";

/** As much of OpenAPI as our own document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

type Content = Record<string, { schema: Schema }>;

export interface Parameter {
  in: "path" | "query" | "header";
  name: string;
  required?: boolean;
  description?: string;
  schema: Schema;
}

interface Operation {
  summary: string;
  description?: string;
  tags: string[];
  security: { bearer?: []; sourceKey?: []; apiToken?: string[] }[];
  "x-roles": Role[];
  "x-download"?: true;
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

interface ApiDocument {
  components: { schemas: Record<string, Schema> };
  paths: Record<string, Record<string, Operation>>;
}

export type Call = ReturnType<typeof callOf>;

function callOf(path: string, verb: string, operation: Operation) {
  const { summary, security, requestBody, responses } = operation;
  const method = verb.toUpperCase();
  const [encoding, body] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const scopes = security.flatMap(({ apiToken }) =>
    apiToken ? [apiToken] : [],
  );
  return {
    /** The fragment of its address. */
    id: `${verb}${path.replace(/^\/api|[{}]/g, "").replaceAll("/", "-")}`,
    method,
    path,
    summary,
    notes: operation.description,
    area: operation.tags[0],
    roles: operation["x-roles"],
    isOpen: security.length === 0,
    takesSourceKey: security.some(({ sourceKey }) => sourceKey),
    /** A token needs all the scopes of any one of these. */
    scopes,
    parameters: operation.parameters ?? [],
    encoding,
    body: body?.schema,
    answer: responses["200"]?.content?.["application/json"]?.schema,
    isDownload: operation["x-download"] ?? false,
    words: [method, path, summary, ...scopes.flat()].join(" ").toLowerCase(),
  };
}

/** Each reference to a named schema is filled in with it. */
function parseDocument(text: string): ApiDocument {
  const references: Schema[] = [];
  const parsed = JSON.parse(text, (_, value: Schema | null) => {
    if (value?.$ref) references.push(value);
    return value;
  }) as ApiDocument;
  for (const one of references) {
    const name = one.$ref?.split("/").at(-1) ?? "";
    Object.assign(one, { ...parsed.components.schemas[name], ...one });
  }
  return parsed;
}

export function callsIn(text: string): Call[] {
  return Object.entries(parseDocument(text).paths)
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([path, operations]) =>
      Object.entries(operations).map(([verb, one]) => callOf(path, verb, one)),
    );
}

/** Those that have every word of the search. */
export function matching(calls: Call[], search: string): Call[] {
  const asked = search.toLowerCase().split(/\s+/);
  return calls.filter(({ words }) => asked.every((one) => words.includes(one)));
}
