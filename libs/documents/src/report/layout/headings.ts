import { visibleText } from "@ronda/domain";
import type { Content, ContentStack, Style } from "pdfmake/interfaces";
import type { Entry, Sheet } from "./sheet";
import { COLORS, HEIGHT, WIDTH } from "./theme";
import type { Lines } from "./typesetter";

/** About a table's header and its first row. */
export const LEAD = 64;

/** What is kept in one piece is cut off at the page's end, so it must be short. */
const MAX_KEPT_LINES = 3;

/**
 * Moves a heading to the next page unless `room` is left below it. pdfmake's
 * `pageBreakBefore` would lay the whole document out again for each move.
 */
export function keptWithNext(
  lines: Lines,
  above: number,
  room = LEAD,
): Content {
  // It stands closer to the next block than blocks do to each other.
  const below = -3;
  if (lines.stack.length > MAX_KEPT_LINES) {
    return { ...lines, margin: [0, above, 0, below] };
  }
  const kept = Math.min(room, HEIGHT - 80);
  return {
    stack: [{ ...lines, marginBottom: kept }],
    unbreakable: true,
    margin: [0, above, 0, below - kept],
  };
}

/** A title that has a bookmark, and a line in the table of contents. */
export function listed(sheet: Sheet, entry: Entry, style: Style): Lines {
  const { id, number, title, parent } = entry;
  sheet.entries.push(entry);
  const numeral = { text: number && `${number}  `, color: COLORS.primary };
  const lines = sheet.set([numeral, { text: title }], WIDTH, style);
  const anchor = {
    id,
    outline: true,
    outlineText: visibleText(`${number} ${title}`.trim()),
    outlineParentId: parent,
  };
  return {
    stack: lines.stack.map((line, at) => (at ? line : { ...line, ...anchor })),
  };
}

export const CHAPTER: Style = {
  fontSize: 22,
  fontFeatures: ["kern"],
  bold: true,
  color: COLORS.night,
};

/** Starts a page. */
export function opening(title: Lines): ContentStack {
  const bar = { x: 0, y: 0, w: 36, h: 3, color: COLORS.primary };
  return {
    stack: [title, { canvas: [{ type: "rect", ...bar }] }],
    pageBreak: "before",
    marginBottom: 10,
  };
}

export function chapter(sheet: Sheet, entry: Entry): Content {
  return opening(listed(sheet, entry, CHAPTER));
}

export function section(sheet: Sheet, entry: Entry, room?: number): Content {
  const style = { fontSize: 13, bold: true, color: COLORS.night };
  return keptWithNext(listed(sheet, entry, style), 22, room);
}

/** Over a part of a page. It is not in the table of contents. */
export function subheading(sheet: Sheet, text: string, room?: number): Content {
  const style = { fontSize: 12, bold: true, color: COLORS.primary };
  return keptWithNext(sheet.set(text, WIDTH, style), 16, room);
}
