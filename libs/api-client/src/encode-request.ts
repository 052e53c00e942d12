import type { Endpoint } from "@ronda/contract";
import type { Audience } from "@ronda/domain";

type Fields = Record<string, unknown>;

export interface RequestParts {
  params?: Fields;
  query?: Fields;
  body?: Fields;
}

export function urlOf(
  { path }: Endpoint,
  { params, query }: RequestParts,
  audience: Audience | undefined,
): string {
  const values: Fields = { role: audience, ...params };
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(values[name])),
  );
  const search = searchOf(query).toString();
  return search ? `${filled}?${search}` : filled;
}

export function bodyOf(
  { encoding }: Endpoint,
  { body }: RequestParts,
): FormData | URLSearchParams | string | undefined {
  if (!body) return undefined;
  if (encoding === "form") return searchOf(body);
  if (encoding === "multipart") return multipartOf(body);
  return JSON.stringify(body);
}

function searchOf(fields: Fields = {}): URLSearchParams {
  return new URLSearchParams(
    given(fields).map(([name, value]) => [name, String(value)]),
  );
}

/** Files go last: the server streams them, and must know the fields by then. */
function multipartOf(fields: Fields): FormData {
  const form = new FormData();
  for (const [name, value] of given(fields)) {
    if (!(value instanceof Blob)) form.append(name, String(value));
  }
  for (const [name, value] of given(fields)) {
    if (value instanceof Blob) form.append(name, value);
  }
  return form;
}

function given(fields: Fields) {
  return Object.entries(fields).filter(
    ([, value]) => value !== undefined && value !== "",
  );
}
