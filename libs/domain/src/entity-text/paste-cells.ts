import { ENTITY_LIMITS } from "../entity";
import { refang } from "./defang";
import { readEntity } from "./read-entity";

const BULLET = /^ *(?:(?:[-*+>–—]|\d{1,4}[.)]) +|[•·‣◦▪●\uf0b7] *)/;
const EDGES = /^[\u200b-\u200f\u202a-\u202c]{1,4}|[\u200b-\u200f\u202c]{1,4}$/g;
/** In a spreadsheet's quotes, or up to the next separator. */
const CELL = /(?: *"((?:[^"]|"")*)" *|([^\t,;|]*))([\t,;|]|$)/gy;
const PAIRS = ['""', "''", "``", "“”", "‘’", "<>", "()", "[]", "**"];
const PUNCTUATION = /^["'`“‘<([*]{1,4}|["'`”’>)\]*.,:;!?]{1,4}$/g;

export interface Cell {
  text: string;
  isQuoted: boolean;
}

/** A line's cells, empty ones too, so that each stays under its heading. */
export function cellsOf(line: string, columnSeparator?: string): Cell[] {
  const cells: Cell[] = [];
  const parts = line.replace(BULLET, "").matchAll(CELL);
  let joint = "";
  for (const [, quoted, bare = "", separator = ""] of parts) {
    const last = cells.at(-1);
    if (quoted !== undefined)
      cells.push({ text: quoted.replaceAll('""', '"'), isQuoted: true });
    else if (last && joint && continuesUrl(last, bare))
      last.text += joint + bare;
    else cells.push({ text: bare, isQuoted: false });
    if (!separator) break;
    joint =
      separator === "\t" || separator === columnSeparator ? "" : separator;
  }
  return cells.map(({ text, isQuoted }) => ({
    text: text.trim().replace(EDGES, ""),
    isQuoted,
  }));
}

const isUrlLike = (word: string) =>
  /^[a-z\d][^/]{0,300}?(?:\/\/|\.[^/.]{1,70}\/)/i.test(word);

/** `?ids=1,2` and `;jsessionid=…` are parts of a URL, and a second value is not. */
function continuesUrl({ text, isQuoted }: Cell, next: string): boolean {
  if (isQuoted || !/^[^\s"']/.test(next)) return false;
  if (text.length > ENTITY_LIMITS.url) return false;
  const word = text.split(" ").at(-1) ?? "";
  if (!isUrlLike(word)) return false;
  return word.includes("?")
    ? !/^[a-z]+:\/\//i.test(refang(next))
    : !readEntity(next);
}

export const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Without the quotes or brackets around it. */
export function unwrapped(text: string): string {
  const isWrapped = PAIRS.includes(text.charAt(0) + text.slice(-1));
  if (!isWrapped || text.length < 3) return text;
  return text.startsWith("**") ? text.slice(2, -2) : text.slice(1, -1);
}

/** Without what a sentence puts around a word. A URL loses only what cannot be its own. */
export function unpunctuated(text: string): string {
  if (!isUrlLike(text)) return text.replace(PUNCTUATION, "");
  const url = text.replace(/(?<=[\w)])\.$/, "");
  return url.includes("(") ? url : url.replace(/\)$/, "");
}
