import type { Localized } from "@ronda/domain";
import type { Fields } from "../scan-formats/values";
import { measureRecord } from "./measure-record";
import { PROBLEMS } from "./problems";

type Piece = { fields: Fields } | { problem: Localized };

/** NULs lead a log that was rotated by truncation. `\s` covers a byte order mark. */
const GAP = /[\s\0,]*/y;
/** Not the `[` of a log line such as `[warn] disk full`. */
const ARRAY_START = /\[(?=\s*(?:[{\]"]|null|$))/y;
const SCALAR = /(?:[\w.+-]+|"[^"\n]*")(?=\s*[,\]])/y;
const REST_OF_LINE = /[^\n]*/y;
const LONE_BRACE = /\{[ \t]*\r?\n\s*(?![\s{])/y;

/**
 * The objects in a text, whether one a line, indented, run together or in an
 * array. A JSON parser stops at the first bad one; this goes on after it.
 */
export function* splitRecords(
  text: string,
): Generator<Piece & { line: number }> {
  const lineAt = lineCounter(text);
  let isInArray = false;
  let isEndLost = false;

  for (let at = 0; (at = endOf(GAP, text, at)) < text.length;) {
    const line = lineAt(at);
    if (isInArray ? text[at] === "]" : endOf(ARRAY_START, text, at)) {
      isInArray = !isInArray;
      at++;
    } else if (text[at] === "{") {
      const { end, problem } = measureRecord(text, at);
      const piece = problem ? { problem } : parse(text.slice(at, end));
      yield { line, ...piece };
      // Two broken lines can balance each other, around good ones.
      const isOwnEnd =
        "fields" in piece ||
        isInArray ||
        endOf(LONE_BRACE, text, at) ||
        !text.slice(at, end).includes("\n");
      isEndLost ||= !end;
      at = end && isOwnEnd ? end : nextRecord(text, at);
    } else {
      const end =
        (isInArray && endOf(SCALAR, text, at)) || endOf(REST_OF_LINE, text, at);
      yield { line, problem: causeOf(text.slice(at, end), PROBLEMS.notObject) };
      isEndLost ||= text[end] !== ",";
      at = end;
    }
  }
  if (isInArray && !isEndLost)
    yield { line: lineAt(text.trimEnd().length), problem: PROBLEMS.cutShort };
}

/** Zero if it does not match there. */
function endOf(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function parse(json: string): Piece {
  try {
    return { fields: JSON.parse(json) as Fields };
  } catch {
    return { problem: causeOf(json, PROBLEMS.notJson) };
  }
}

const causeOf = (text: string, otherwise: Localized) =>
  /(?![\t\r\n\x7f-\x9f])\p{Control}/u.test(text) ? PROBLEMS.control : otherwise;

/** After a record whose end is unknown: the next line or, if it is indented JSON, the next brace that is no deeper. */
function nextRecord(text: string, start: number) {
  if (!endOf(LONE_BRACE, text, start)) return endOf(REST_OF_LINE, text, start);
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const indent = before.length - before.trimStart().length;
  const opening = new RegExp(`\\n[ \\t]{0,${indent}}(?:\\}, *)?(?=\\{)`, "g");
  return endOf(opening, text, start) || text.length;
}

/** For places that never go back. */
function lineCounter(text: string) {
  let line = 1;
  let next = text.indexOf("\n");
  return (at: number) => {
    for (; next >= 0 && next < at; line++) next = text.indexOf("\n", next + 1);
    return line;
  };
}
