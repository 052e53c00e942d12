import type { Content } from "pdfmake/interfaces";

/** pdfmake drops what overflows a block that it may not break, so only these are kept whole. */
export function isShort(text: string): boolean {
  return text.length < 600 && text.split(/[\r\n]/).length < 12;
}

/** People's text, with its indents. */
export function prose(text: string, style?: object): Content {
  return { text, preserveLeadingSpaces: true, ...style };
}
