import ts from "typescript";
import { wordsOf, type Fault } from "./fault";

/** Words that no Indonesian sentence has. A name such as "Bug Bounty" has none. */
const ENGLISH =
  /(?<![\w./-])(the|an|is|are|was|has|have|be|to|of|for|from|with|and|or|not|no|this|that|you|your|it|can|cannot|will)(?![\w/-])/gi;

/** What is wrong with an object such as `{ en: "Save", id: "Simpan" }`. */
export function localizedFaults(node: ts.ObjectLiteralExpression): Fault[] {
  const values = valuesOf(node);
  const [en, id] = [values.get("en"), values.get("id")];
  const faults = [...pluralFaults(values)];
  // Blank in both is no text, but a form's field that is yet to be filled.
  if (en && id && isBlank(en) && isBlank(id)) return faults;
  if (en && id) return [...faults, ...pairFaults(en, id)];
  if (node.properties.some(ts.isSpreadAssignment)) return faults;

  if (en) faults.push({ node, message: "no Indonesian" });
  // By itself, `id` is mostly an identifier, and those have no spaces.
  if (id && values.size === 1 && /\S \S/.test(wordsOf(id) ?? "")) {
    faults.push({ node, message: "no English" });
  }
  return faults;
}

/** Objects and lists are compared part by part. */
function pairFaults(en: ts.Node, id: ts.Node): Fault[] {
  const [enParts, idParts] = [partsOf(en), partsOf(id)];
  if (enParts && idParts) {
    const keys = new Set([...enParts.keys(), ...idParts.keys()]);
    return [...keys].flatMap((key) => {
      const [enPart, idPart] = [enParts.get(key), idParts.get(key)];
      if (enPart && idPart) return pairFaults(enPart, idPart);
      return enPart
        ? { node: id, message: `no Indonesian for ${key}` }
        : { node: en, message: `no English for ${key}` };
    });
  }

  const [english, indonesian] = [wordsOf(en), wordsOf(id)];
  if (isBlank(en)) return [{ node: en, message: "blank English" }];
  if (isBlank(id)) return [{ node: id, message: "blank Indonesian" }];
  if (english === undefined || indonesian === undefined) return [];
  // Indonesian has no singular, so it shows a count that English may spell out.
  const implied = isSingular(en) ? "{{count}}" : "";
  if (
    placeholdersOf(english + implied) !== placeholdersOf(indonesian + implied)
  ) {
    return [{ node: id, message: "the placeholders differ" }];
  }
  return isEnglish(indonesian, english)
    ? [{ node: id, message: "English left as the Indonesian" }]
    : [];
}

function* pluralFaults(values: Map<string, ts.Node>): Generator<Fault> {
  for (const [key, node] of values) {
    const [, name, form] = /^(.+)_(one|other)$/.exec(key) ?? [];
    const twin = `${name}_${form === "one" ? "other" : "one"}`;
    if (name && partsOf(node)?.has("en") && !values.has(twin)) {
      yield { node, message: `no ${twin}` };
    }
  }
}

/** A copy needs one English word to count; a text that differs, a third. */
function isEnglish(indonesian: string, english: string): boolean {
  const prose = indonesian.replace(/\{\{.*?\}\}|`.*?`|".*?"|“.*?”/g, " ");
  const words = prose.match(/\S+/g) ?? [];
  const found = prose.match(ENGLISH)?.length ?? 0;
  if (indonesian !== english) return found >= Math.max(2, words.length / 3);
  const isSentence = words.length > 1 && /[a-z][.!?]$/.test(prose);
  return isSentence || (found > 0 && words.length > 1);
}

function isSingular(text: ts.Node): boolean {
  const entry = text.parent.parent.parent;
  return ts.isPropertyAssignment(entry) && /_one"?$/.test(entry.name.getText());
}

function isBlank(node: ts.Node): boolean {
  return ts.isStringLiteralLike(node) && node.text.trim() === "";
}

function placeholdersOf(text: string): string {
  return [...new Set(text.match(/\{\{.*?\}\}/g))].sort().join();
}

function partsOf(node: ts.Node): Map<string, ts.Node> | undefined {
  if (ts.isObjectLiteralExpression(node)) return valuesOf(node);
  if (!ts.isArrayLiteralExpression(node)) return undefined;
  return new Map(node.elements.map((item, at) => [`item ${at + 1}`, item]));
}

function valuesOf(node: ts.ObjectLiteralExpression): Map<string, ts.Node> {
  const values = new Map<string, ts.Node>();
  for (const property of node.properties) {
    const { name } = property;
    if (!name || ts.isComputedPropertyName(name)) continue;
    const isAssigned = ts.isPropertyAssignment(property);
    values.set(name.text, isAssigned ? property.initializer : property);
  }
  return values;
}
