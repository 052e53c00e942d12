import type { Call, Schema } from "./document";
import { fieldsOf, formsOf } from "./fields";

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A command with the required fields, and `<name>` wherever a value is the reader's to give. */
export function curlExample(call: Call, origin: string): string {
  const query = call.parameters
    .filter((one) => one.in === "query" && one.required)
    .map(({ name, schema }) => `${name}=${sampleOf(name, schema)}`)
    .join("&");
  const url =
    origin + call.path.replace(/{(\w+)}/g, "<$1>") + (query && `?${query}`);
  const method = call.method === "GET" ? "" : `-X ${call.method} `;
  return [
    `curl ${method}${quoted(url)}`,
    ...(call.isOpen ? [] : [`-H "Authorization: Bearer $${secretOf(call)}"`]),
    ...bodyOptions(call),
    ...(call.isDownload ? ["-OJ"] : []),
  ].join(" \\\n  ");
}

function secretOf({ takesSourceKey, scopes }: Call) {
  if (takesSourceKey) return "SOURCE_KEY";
  return scopes.length > 0 ? "RONDA_TOKEN" : "ACCESS_TOKEN";
}

function bodyOptions({ body, encoding }: Call): string[] {
  if (!body) return [];
  if (encoding !== "multipart/form-data")
    return [
      `--json ${quoted(JSON.stringify(sampleOf("body", body), null, 2).replaceAll("\n", "\n  "))}`,
    ];
  return requiredOf(body).map(
    ({ name, schema }) => `-F ${quoted(`${name}=${sampleOf(name, schema)}`)}`,
  );
}

const requiredOf = (schema: Schema) =>
  fieldsOf(schema).filter(({ isRequired }) => isRequired);

function sampleOf(name: string, schema: Schema): unknown {
  const forms = formsOf(schema);
  // Where text will do, as for rich text, it is the shortest to write.
  const form = forms.find(({ type }) => type === "string") ?? forms[0] ?? {};
  if (form.enum) return form.enum[0];
  if ("const" in form) return form.const;
  if (form.items) return [sampleOf(name, form.items)];
  if (form.format === "binary") return "@<path>";
  switch ([form.type].flat()[0]) {
    case "object":
      return Object.fromEntries(
        requiredOf(form).map((one) => [
          one.name,
          sampleOf(one.name, one.schema),
        ]),
      );
    case "integer":
    case "number":
      return Math.max(form.minimum ?? 1, 1);
    case "boolean":
      return true;
    default:
      return `<${name}>`;
  }
}
