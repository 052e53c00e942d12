import type { Slice } from "@tiptap/pm/model";

const FORMATTING = /<(?:h[1-6]|ul|ol|table|pre|code|a|b|strong|em|i)[\s>]/i;

export const isFromEditor = (html: string) => html.includes("data-pm-slice");

/** A code editor's HTML is only colours, and says nothing that its text does not. */
export const hasFormatting = (html: string) => FORMATTING.test(html);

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
    .map((phrase) => phrase.trim().replace(/^(?:[-*•]|\d+\.)(?: +|$)/, ""))
    .filter(Boolean)
    .join("\n");
}
