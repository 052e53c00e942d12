import { grantOf } from "@ronda/domain";
import { z } from "zod";
import { fileUrl } from "../../src/modules/files/files.presenter";
import { VECTORS } from "./findings";
import { PASSWORD } from "./world";

/** Values for fields whose schema alone does not say what is valid. */
const examplesFor = (id) => ({
  account_number: "0012345678",
  bank_code: "014",
  content: "Some text",
  cvss_string: VECTORS[7.5],
  email: "nobody@ronda.test",
  end_date: "2999-01-01",
  config: undefined,
  country: "ID",
  current_password: PASSWORD,
  is_authorised: true,
  npwp: "0000000000000001",
  number: "0000000101900001",
  password: PASSWORD,
  permissions: [grantOf("program:read")],
  phone: "0812-3456-7890",
  pic_email: "nobody@ronda.test",
  pic_phone: "0812-3456-7890",
  industry: "other",
  links: { linkedin: "https://toko.example" },
  preferred_at: null,
  rank: [{ name: "First", min_point: 0 }],
  secret: "0123456789abcdef0123456789abcdef",
  start_date: "2999-01-01",
  support_email: "nobody@ronda.test",
  time_zone: "Asia/Jakarta",
  url: fileUrl(id),
  website: "toko.example",
  vector: VECTORS[7.5],
  weakness: "CWE-79",
});

function valueFor(name, schema, id) {
  const examples = examplesFor(id);
  if (schema.examples) return schema.examples[0];
  if (name in examples) return examples[name];
  if (schema.anyOf) return valueFor(name, schema.anyOf[0], id);
  if (schema.format === "uuid") return id;
  if (schema.format === "date") return "2999-01-01";
  if (schema.format === "date-time") return "2026-01-01T00:00:00Z";
  if ("const" in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.items) return [valueFor("", schema.items, id)];
  if (schema.properties) return valuesFor(schema.properties, id);
  if (schema.propertyNames?.enum) {
    const keys = schema.propertyNames.enum;
    return valuesFor(
      Object.fromEntries(keys.map((key) => [key, schema.additionalProperties])),
      id,
    );
  }
  return { string: "text", boolean: false, integer: 1, number: 1 }[
    [schema.type].flat()[0]
  ];
}

const valuesFor = (fields, id) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, schema]) => [
      name,
      valueFor(name, schema, id),
    ]),
  );

function fieldsOf(schema) {
  return schema
    ? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }).properties
    : {};
}

/** A valid request to any endpoint, with `id` wherever an id goes. */
export function requestTo(endpoint, url, id, query = {}) {
  const body = valuesFor(fieldsOf(endpoint.body), id);
  if (endpoint.body && !["multipart", "raw"].includes(endpoint.encoding))
    endpoint.body.parse(body);

  const search = new URLSearchParams({
    limit: "100",
    from: "2000-01-01",
    to: "2999-01-01",
    ...("company" in fieldsOf(endpoint.query) && { company: id }),
    ...query,
  });
  const path = url.replace("/api", "").replace(/:\w+/g, id);
  return [endpoint.method, `${path}?${search}`, endpoint.body && body];
}

export const isSearchable = (endpoint) => "search" in fieldsOf(endpoint.query);
