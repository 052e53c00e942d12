import { JSONParser, type ParsedElementInfo } from "@streamparser/json";
import { malformed, truncated } from "./failures";
import { controlMender } from "./json-controls";
import { isFields, type Fields } from "./values";

export interface Piece {
  /** Within its document. The document's own is empty. */
  path: string;
  value: unknown;
  /** The objects around it, nearest first. */
  parents: Fields[];
  line: number;
}

const NEWLINE = 0x0a;

/** Go escapes these in every page that Nuclei quotes, and the parser is slow at `\u`. */
const unescapeHtml = (json: string) =>
  json
    .replace(/\\u003c(?<=[^\\].{6})/g, "<")
    .replace(/\\u003e(?<=[^\\].{6})/g, ">")
    .replace(/\\u0026(?<=[^\\].{6})/g, "&");

/**
 * Each document, after the values at `paths` in it, which it then lacks.
 * An array at the top is given last, and empty, as its documents came before.
 */
export async function* jsonPieces(
  text: AsyncIterable<string>,
  paths: string[],
): AsyncGenerator<Piece> {
  const wanted = new Set(["", ...paths]);
  const parser = new JSONParser({
    separator: "",
    stringBufferSize: 64 * 1024,
    paths: ["$", "$.*"].flatMap((top) => [
      top,
      ...paths.map((path) => `${top}.${path}`),
    ]),
  });
  const pieces: Piece[] = [];
  const mendControls = controlMender();
  let line = 1;

  parser.onValue = (parsed) => {
    const { value, parent, stack } = parsed;
    const path = pathOf(parsed);
    if (!wanted.has(path)) return;
    if (Array.isArray(parent)) parent.pop();
    const around: unknown[] = [...stack.map((one) => one.value), parent];
    const parents = around.filter(isFields).reverse();
    pieces.push({ path, value, parents, line });
  };

  for await (const chunk of text) {
    const bytes = Buffer.from(mendControls(unescapeHtml(chunk)));
    // The parser does not count lines, so it gets one at a time.
    for (let start = 0; start < bytes.length;) {
      const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
      try {
        parser.write(bytes.subarray(start, end));
      } catch {
        throw malformed("JSON", line);
      }
      if (bytes[end - 1] === NEWLINE) line++;
      start = end;
    }
    yield* pieces.splice(0);
  }
  try {
    parser.end();
  } catch {
    throw truncated(line);
  }
  yield* pieces;
}

function pathOf({ stack, key }: ParsedElementInfo): string {
  const keys = [...stack.map((one) => one.key), key].slice(1);
  if (typeof keys[0] === "number") keys.shift();
  return keys
    .map((one) => (typeof one === "number" ? "*" : one || "?"))
    .join(".");
}
