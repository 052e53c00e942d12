import type { Localized } from "@ronda/domain";
import type {
  Content,
  CustomTableLayout,
  TDocumentDefinitions,
} from "pdfmake/interfaces";
import type { Paper } from "./paper";

export const FONT = "Roboto";

export const COLORS = {
  ink: "#17242b",
  quiet: "#55646d",
  rule: "#d5dce0",
  tint: "#eef6f6",
  primary: "#147a7a",
  warning: "#8a5a00",
  error: "#b3261e",
};

const A4_WIDTH = 595.28;
const MARGIN = 48;

/**
 * In points. Columns get fixed parts of it: pdfmake breaks a long word in a
 * fixed column, but widens a `*` or `auto` one past the page's edge.
 */
export const PAGE_WIDTH = A4_WIDTH - 2 * MARGIN;

export const CELL_PADDING = 6;

/** A line's spacing falls below its text, so the top gets more padding. */
const ruled = (padding: number): CustomTableLayout => ({
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  hLineColor: COLORS.rule,
  vLineWidth: () => 0,
  paddingLeft: () => CELL_PADDING,
  paddingRight: () => CELL_PADDING,
  paddingTop: () => padding + 1,
  paddingBottom: () => padding - 1,
});

export const TABLE_LAYOUTS = { roomy: ruled(4.5), dense: ruled(2.2) };

export const pageOf = (page: number, pages: number): Localized => ({
  en: `Page ${page} of ${pages}`,
  id: `Halaman ${page} dari ${pages}`,
});

/** A4 pages, each with the document's title and its number at the foot. */
export function framed(paper: Paper): TDocumentDefinitions {
  const { title, language, content } = paper;

  const footer = (page: number, pages: number): Content => ({
    margin: [MARGIN, 20, MARGIN, 0],
    fontSize: 8,
    color: COLORS.quiet,
    columns: [
      { text: title, width: PAGE_WIDTH * 0.8 },
      { text: pageOf(page, pages)[language], alignment: "right" },
    ],
  });

  return {
    info: { title, creator: "Ronda" },
    language,
    pageSize: "A4",
    pageMargins: [MARGIN, MARGIN, MARGIN, 64],
    defaultStyle: {
      font: FONT,
      fontSize: 9.5,
      lineHeight: 1.2,
      color: COLORS.ink,
    },
    content,
    footer,
  };
}
