const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/**
 * Compares the JSON Schemas of two documents, for a client of the older one. What
 * it sends must still be taken, and what it reads must still be there.
 */
export function schemaComparer(oldDocument, newDocument) {
  const underWay = new Set();

  function compare(old, next, isInput, at) {
    // Rich text holds itself.
    const pair = old.$ref && `${old.$ref} ${next.$ref} ${isInput}`;
    if (pair && underWay.has(pair)) return [];
    underWay.add(pair);
    const olds = formsOf(old, oldDocument);
    const nexts = formsOf(next, newDocument);

    const faults = olds.flatMap((form) => {
      const [closest] = nexts
        .filter((other) =>
          isInput ? covers(other, form) : covers(form, other),
        )
        .map((other) => compareForms(form, other, isInput, at))
        .sort((a, b) => a.length - b.length);
      if (closest || !isInput) return closest ?? [];
      return `${at} no longer takes ${form.type ?? "anything"}`;
    });
    for (const other of isInput ? [] : nexts) {
      if (olds.some((form) => covers(form, other))) continue;
      faults.push(`${at} may now be ${other.type ?? "anything"}`);
    }
    underWay.delete(pair);
    return faults;
  }

  function compareForms(old, next, isInput, at) {
    const faults = [];
    // An answer may gain values, but one that goes has likely been renamed.
    for (const value of (next.enum && old.enum) ?? []) {
      if (!next.enum.includes(value)) faults.push(`${at} lost ${value}`);
    }
    if (isInput) {
      for (const rule of tightened(old, next)) {
        faults.push(`${at} has a stricter ${rule}`);
      }
    } else if (old.format && old.format !== next.format) {
      faults.push(`${at} is no longer a ${old.format}`);
    }

    for (const [name, field] of Object.entries(old.properties ?? {})) {
      const [kept, where] = [next.properties?.[name], `${at}.${name}`];
      if (!kept) faults.push(`${where} is gone`);
      else faults.push(...compare(field, kept, isInput, where));
      if (kept && !isInput && isNeeded(old, name) && !isNeeded(next, name)) {
        faults.push(`${where} may now be absent`);
      }
    }
    for (const name of (isInput && next.required) || []) {
      if (!isNeeded(old, name)) faults.push(`${at}.${name} is now required`);
    }

    for (const part of ["items", "additionalProperties", "propertyNames"]) {
      if (typeof old[part] !== "object") continue;
      const other = typeof next[part] === "object" ? next[part] : {};
      faults.push(...compare(old[part], other, isInput, `${at}[]`));
    }
    return faults;
  }

  return compare;
}

/** A schema as the plain alternatives that it allows. */
function formsOf(schema, document) {
  const { $ref, anyOf, oneOf, ...own } = schema;
  if (own.allOf || own.prefixItems || own.not) {
    throw new Error(`Teach the comparer this: ${JSON.stringify(schema)}`);
  }
  const parts = $ref
    ? [document.components.schemas[$ref.split("/").at(-1)]]
    : (anyOf ?? oneOf);
  if (parts) return parts.flatMap((part) => formsOf(part, document));
  if ("const" in own) own.enum = [own.const];
  return [own.type].flat().map((type) => ({ ...own, type }));
}

const covers = (wide, narrow) =>
  !wide.type ||
  wide.type === narrow.type ||
  (wide.type === "number" && narrow.type === "integer");

const isNeeded = ({ required = [] }, name) => required.includes(name);

function tightened(old, next) {
  const isNew = (rule) => rule in next && next[rule] !== old[rule];
  return [
    ...FLOORS.filter((rule) => isNew(rule) && !(next[rule] < old[rule])),
    ...CEILINGS.filter((rule) => isNew(rule) && !(next[rule] > old[rule])),
    ...["format", "pattern", "multipleOf"].filter(isNew),
    ...(next.enum && !old.enum ? ["enum"] : []),
    ...(isNew("additionalProperties") && next.additionalProperties === false
      ? ["additionalProperties"]
      : []),
  ];
}
