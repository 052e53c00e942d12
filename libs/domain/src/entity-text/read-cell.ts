import type { EntityName, EntityType, NameType } from "../entity";
import { isFileName } from "./addresses";
import { closeUpMarks } from "./defang";
import { hasWords, unpunctuated, unwrapped, type Cell } from "./paste-cells";
import { readLabel, typeOf } from "./paste-labels";
import { readEntity } from "./read-entity";

export type Reading = { entity: EntityName } | { unread: string };

/** A log's `key=`, JSON's `"key":` or a Markdown link's text. Not the `prvs=1=` of a bounce address. */
const KEY =
  /^(?:([a-z][\w.]{0,40})=(?![^/]*=)|[[{]*"([\w.@-]{1,40})":|\[[^\]]{0,300}\](?=\())(?=.)/i;

/** As one value if it can be, and otherwise word by word. */
export function* readCell(
  cell: Cell,
  column: EntityType | undefined,
  bareNames?: NameType,
): Generator<Reading> {
  const fields = closeUpMarks(cell.text).split(/\s+/);
  if (fields.filter((one) => KEY.test(one)).length > 1)
    return yield* readWords(fields);

  const [prefix = ""] = /^[\w -]{2,24}[:=](?!\/\/)/.exec(cell.text) ?? [];
  const label = readLabel(prefix.slice(0, -1));
  const text = (label && cell.text.slice(prefix.length).trim()) || cell.text;
  const type = typeOf(label) ?? column;

  const words = closeUpMarks(text).split(/\s+/);
  const isWord = words.length === 1;
  if (isWord || cell.isQuoted || isOnePhrase(words, type ?? bareNames)) {
    const phrase = unwrapped(isWord ? words.join("") : text);
    const entity = readEntity(phrase);
    const read = settle(entity, phrase, type, bareNames);
    if (read) return yield { entity: read };
  }
  yield* readWords(words, type, bareNames);
}

function* readWords(
  words: string[],
  type?: EntityType,
  bareNames?: NameType,
): Generator<Reading> {
  const unread: string[] = [];
  for (const word of words.filter(hasWords)) {
    const read = readKeyed(word) ?? readWord(word, type, bareNames);
    if (read) yield { entity: read };
    else unread.push(word);
  }
  if (unread.length) yield { unread: unread.join(" ") };
}

function readKeyed(word: string) {
  const [key, ofLog, ofJson] = KEY.exec(word) ?? [];
  if (!key) return null;
  const value = word.slice(key.length);
  // `user="Budi` is half of a value.
  if (/^"[^"]*$/.test(value)) return null;
  return readWord(value, typeOf(readLabel(ofLog ?? ofJson ?? "")));
}

function readWord(word: string, type?: EntityType, bareNames?: NameType) {
  const bare = unpunctuated(word);
  const entity = readEntity(bare) ?? (bare === word ? null : readEntity(word));
  return settle(entity, bare, type, bareNames);
}

/** A user's name may hold spaces, and so may `a dot com`. */
function isOnePhrase(words: string[], type?: EntityType): boolean {
  if (words.some((word) => /^(?:dot|NT)$/i.test(word))) return true;
  return (
    type === "user" && !words.some((word) => readEntity(unpunctuated(word)))
  );
}

/** Weighs what a text looks like against what its label says. */
function settle(
  inferred: EntityName | null,
  text: string,
  type?: EntityType,
  bareNames?: NameType,
): EntityName | null {
  // Only these could as well be a host's or a user's name.
  if (inferred && inferred.type !== "domain" && inferred.type !== "email")
    return inferred;
  const bare = unpunctuated(text);
  const known =
    (type && readEntity(bare, type)) ??
    inferred ??
    (bare === text ? null : readEntity(bare));
  if (known || !bareNames || isFileName(bare)) return known;
  return readEntity(bare, bareNames);
}
