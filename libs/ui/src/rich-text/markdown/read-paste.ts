import type { Outline } from "@ronda/domain";
import { readMarkdown } from "./read-markdown";

/** Past these, pasted text is a capture or a log, not something written. */
const LONGEST_MARKDOWN = 100_000;
const LONGEST_PROSE = 10_000;

export type Paste =
  | { kind: "text"; text: string }
  | { kind: "code"; code: string; language?: string }
  | { kind: "markdown"; outline: Outline };

const HTTP_MESSAGE =
  /^\s*(?:[A-Z]+ \S[^\n]* HTTP\/\d[\d.]*|HTTP\/\d[\d.]* \d{3}[^\n]*)\r?\n/;
const FENCED = /^ *(```|~~~)[^]*\n *\1/m;
/** The start of a script, a shell session or markup. */
const SOURCE = /^\s*(?:#!|\$ |curl |<[a-z!?])/i;
const DIFF = /^@@ -\d.* @@/m;
const CONTROL = /(?![\t\n])\p{Control}/u;
const STATEMENT = /[;{}\\]$|^\s*(?:def|import|from|class) \w|^\s*[\w.]+ ?= ?\S/;

/**
 * Decides what pasted text is. Only what is clearly Markdown is read as
 * Markdown; code keeps every character, and prose all but the CR of a CRLF.
 */
export function readPaste(pasted: string): Paste {
  const asCode = (language?: string): Paste => ({
    kind: "code",
    code: pasted,
    ...(language && { language }),
  });
  if (HTTP_MESSAGE.test(pasted.slice(0, LONGEST_PROSE))) return asCode("http");
  if (pasted.length > LONGEST_MARKDOWN) return asCode();

  const text = pasted.replaceAll("\r\n", "\n");
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  if (isJson(text)) {
    const long = lines.length > 1 || text.length > 200;
    return long ? asCode("json") : { kind: "text", text };
  }
  if (lines.length > 1 && !FENCED.test(text) && isSource(text, lines)) {
    return asCode();
  }

  const outline = readMarkdown(text);
  if (outline && isMarkdown(outline, text, lines.length > 1)) {
    return { kind: "markdown", outline };
  }
  return text.length > LONGEST_PROSE ? asCode() : { kind: "text", text };
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function isSource(text: string, lines: string[]): boolean {
  if ([SOURCE, DIFF, CONTROL].some((sign) => sign.test(text))) return true;
  const statements = lines.filter((line) => STATEMENT.test(line));
  return statements.length * 2 >= lines.length;
}

function isMarkdown(outline: Outline, text: string, manyLines: boolean) {
  if (FENCED.test(text)) return true;

  return outline.some((node) => {
    switch (node.type) {
      case "table":
        return true;
      case "list":
        return manyLines && (node.items.length > 1 || outline.length > 1);
      case "header":
        // One # with a line right under it is as likely a comment or a prompt.
        return node.data.level > 1 || /^# .*\n\n/m.test(text);
      case "paragraph":
        // On a line of their own, backticks and single stars may be a payload.
        return node.data.marks?.some(
          ({ type }) =>
            type === "bold" ||
            type === "link" ||
            (manyLines && type === "code"),
        );
      default:
        return false;
    }
  });
}
