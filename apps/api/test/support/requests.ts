import { z } from "zod";
import { fileUrl } from "../../src/modules/files/files.presenter";
import { VECTORS } from "./findings";

/** Values for fields whose schema alone does not say what is valid. */
const examplesFor = (id) => ({
  content: "Some text",
  cvss_string: VECTORS[7.5],
  email: "nobody@ronda.test",
  url: fileUrl(id),
  vector: VECTORS[7.5],
  weakness: "CWE-79",
});

function valueFor(name, schema, id) {
  const examples = examplesFor(id);
  if (name in examples) return examples[name];
  if (schema.anyOf) return valueFor(name, schema.anyOf[0], id);
  if (schema.format === "uuid") return id;
  if ("const" in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  return { string: "text", boolean: false, integer: 1, number: 1 }[schema.type];
}

function fieldsOf(schema) {
  return schema
    ? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }).properties
    : {};
}

/** A valid request to any endpoint, with `id` wherever an id goes. */
export function requestTo(endpoint, url, id, query = {}) {
  const fields = Object.entries(fieldsOf(endpoint.body));
  const body = Object.fromEntries(
    fields.map(([name, schema]) => [name, valueFor(name, schema, id)]),
  );
  if (endpoint.body && endpoint.encoding !== "multipart")
    endpoint.body.parse(body);

  const search = new URLSearchParams({ limit: "100", ...query });
  const path = url.replace("/api", "").replace(/:\w+/g, id);
  return [endpoint.method, `${path}?${search}`, endpoint.body && body];
}

export const isSearchable = (endpoint) => "search" in fieldsOf(endpoint.query);
