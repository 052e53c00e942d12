import type { Language, Localized } from "@ronda/domain";
import { REPORT_TEXTS } from "./texts";

/** A taller picture is shrunk to this many pages. */
export const MAX_PICTURE_PAGES = 25;

/** A table's row of more lines is split between pages, and never repeated. */
export const MAX_WHOLE_ROW_LINES = 14;

/** Each line and table cell is held in memory until the last page is drawn. */
export const MAX_BROWSER_LINES = 400_000;

const MAX_EMPTY_LINES = 20;
const LONG_BLANK = new RegExp(`\\s{${MAX_EMPTY_LINES},}`, "g");

/** A long run of empty lines becomes one line that gives their number. */
export function foldEmptyLines(text: string, language: Language): string {
  return text.replace(LONG_BLANK, (blank) => {
    const lines = blank.split("\n");
    const count = lines.length - 2;
    if (count <= MAX_EMPTY_LINES) return blank;
    const note = `[${count.toLocaleString(language)} ${REPORT_TEXTS.emptyLines[language]}]`;
    return [lines[0], note, lines.at(-1)].join("\n");
  });
}

const TOO_LARGE: Localized = {
  en: "This report is too long to make in a browser. Export its findings one at a time, or ask an admin for the Word report.",
  id: "Laporan ini terlalu panjang untuk dibuat di peramban. Ekspor temuannya satu per satu, atau minta laporan Word kepada admin.",
};

/** Its message is for the user. */
export class ReportTooLarge extends Error {
  constructor(language: Language) {
    super(TOO_LARGE[language]);
  }
}
