import type { Schema } from "./document";

export interface Field {
  name: string;
  schema: Schema;
  isRequired: boolean;
}

/** The shapes that a value may take. */
export function formsOf(schema: Schema): Schema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
}

/** The fields of an object, or of a list's items. Of several shapes, those of them all. */
export function fieldsOf(schema: Schema): Field[] {
  const shapes = formsOf(schema)
    .map(ownFields)
    .filter((one) => one.length > 0);
  const all = shapes.flat();
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const same = all.filter((field) => field.name === name);
    const { description } = same[0]?.schema ?? {};
    return {
      name,
      schema: { description, anyOf: same.map((field) => field.schema) },
      isRequired: same.filter((one) => one.isRequired).length === shapes.length,
    };
  });
}

function ownFields(form: Schema): Field[] {
  const { items, properties = {}, required = [], additionalProperties } = form;
  if (items) return fieldsOf(items);
  const keys = form.propertyNames?.enum;
  const entries: [string, Schema][] =
    keys && typeof additionalProperties === "object"
      ? keys.map((key) => [String(key), additionalProperties])
      : Object.entries(properties);
  return entries.map(([name, schema]) => ({
    name,
    schema,
    isRequired: required.includes(name),
  }));
}

/** As in `uuid[] | null`. */
export function typeOf(schema: Schema): string {
  const names = formsOf(schema).flatMap(({ type, format, items }) => {
    if (!items) return format === "binary" ? "file" : (format ?? type ?? "any");
    const item = typeOf(items);
    return item.includes("|") ? `(${item})[]` : `${item}[]`;
  });
  return [...new Set(names)].join(" | ");
}

/** The values that it is limited to, if it is. */
export function choicesOf(schema: Schema): unknown[] {
  const values = formsOf(schema).flatMap((form) => {
    if (form.items) return choicesOf(form.items);
    return form.enum ?? ("const" in form ? [form.const] : []);
  });
  return [...new Set(values)].filter((value) => value !== null);
}
