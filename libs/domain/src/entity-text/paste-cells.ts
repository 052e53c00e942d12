import { ENTITY_LIMITS } from "../entity";
import { refang } from "./defang";
import { readEntity } from "./read-entity";

const BULLET = /^ *(?:(?:[-*+>–—]|\d{1,4}[.)]) +|[•·‣◦▪●\uf0b7] *)/;
const EDGES = /^[\u200b-\u200f\u202a-\u202c]{1,4}|[\u200b-\u200f\u202c]{1,4}$/g;
const ROW =
  /((?:(?<=^|[\t,;\n])"[^"]{0,2000}"(?=[\t,;\r\n]|$)|[^"\r\n\u2028]+|")*)(?:\r\n|[\r\n\u2028]|$)/g;
/** In a spreadsheet's quotes, or up to the next separator. */
const CELL = /(?: *"((?:[^"]|"")*)" *|([^\t,;|]*))([\t,;|]|$)/gy;
const PAIRS = ['""', "''", "``", "“”", "‘’", "<>", "()", "[]", "**"];
const PUNCTUATION = /^["'`“‘<([{*]{1,4}|["'`”’>)\]}*.,:;!?]{1,4}$/g;

/** The lines that hold something. One goes on while a spreadsheet's cell does. */
export function rowsOf(text: string) {
  const rows: { written: string; line: number }[] = [];
  let line = 1;
  for (const [, written = ""] of text.matchAll(ROW)) {
    if (hasWords(written)) rows.push({ written, line });
    line += written.split("\n").length;
  }
  return rows;
}

export interface Cell {
  text: string;
  isQuoted: boolean;
  /** From 0. Only the heading's separator begins another. */
  column: number;
}

/** A row's cells, empty ones too. */
export function cellsOf(row: string, columnSeparator?: string): Cell[] {
  const cells: Cell[] = [];
  const parts = row.replace(BULLET, "").matchAll(CELL);
  let joint = "";
  let column = 0;
  for (const [, quoted, bare = "", separator = ""] of parts) {
    const last = cells.at(-1);
    if (quoted !== undefined)
      for (const text of quoted.replaceAll('""', '"').split("\n"))
        cells.push({ text, isQuoted: true, column });
    else if (last && joint && continuesUrl(last, bare))
      last.text += joint + bare;
    else cells.push({ text: bare, isQuoted: false, column });
    if (!separator) break;
    const endsColumn = separator === columnSeparator;
    if (endsColumn) column++;
    joint = endsColumn || separator === "\t" ? "" : separator;
  }
  for (const cell of cells) cell.text = cell.text.trim().replace(EDGES, "");
  return cells;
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
