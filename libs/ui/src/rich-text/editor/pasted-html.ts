import type { Slice } from "@tiptap/pm/model";
import { isEditable } from "../convert/to-editor";
import { readPaste } from "../markdown/read-paste";

const FORMATTING = /<(?:h[1-6]|ul|ol|table|pre|code|a|b|strong|em|i)[\s>]/i;

export const isFromEditor = (html: string) => html.includes("data-pm-slice");

/** Not so for a code editor's colours, nor for a request that a tool has styled. */
export function isWorthReading(html: string, text: string): boolean {
  if (!FORMATTING.test(html) || !isEditable(text)) return false;
  const paste = readPaste(text);
  return paste.kind !== "code" || !paste.language;
}

/** Whether reading the HTML lost nothing that the clipboard's plain text has. */
export function saysTheSame({ content }: Slice, text: string): boolean {
  const read = content.textBetween(0, content.size, "\n", "\n");
  return phrasesIn(read) === phrasesIn(text);
}

/** The lines and cells, without the list markers that only plain text spells out. */
function phrasesIn(text: string): string {
  return text
    .replaceAll("\u00a0", " ")
    .split(/[\t\r\n]/)
    .map((phrase) => phrase.trimEnd().replace(/^ *(?:[-*•]|\d+\.)(?: +|$)/, ""))
    .filter(Boolean)
    .join("\n");
}
