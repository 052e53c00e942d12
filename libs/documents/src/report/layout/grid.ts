import { sum } from "@ronda/domain";
import type {
  CanvasElement,
  Content,
  CustomTableLayout,
  Style,
  TableCell,
} from "pdfmake/interfaces";
import { MAX_WHOLE_ROW_LINES } from "../limits";
import type { Sheet } from "./sheet";
import { COLORS, GAP, WIDTH } from "./theme";
import type { Words } from "./typesetter";

export const PADDING = 6;
export const CELL_SIZE = 8.5;

interface Written extends Style {
  words: Words;
  fill?: string;
  /** The id of the heading that a click leads to. */
  linkToDestination?: string;
}

export type Cell =
  | string
  | Written
  | { pageOf: string; fill?: string }
  | { canvas: CanvasElement[] };

interface Grid {
  /** With their padding. A 0 takes what the others leave of the page. */
  widths: number[];
  header?: Cell[];
  rows: Cell[][];
  /** A writer's table is quieter than the report's own. */
  isQuiet?: boolean;
  padding?: number;
}

/** A line's spacing falls below its text, so the top gets more padding. */
const ruled = (padding: number): CustomTableLayout => ({
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  hLineColor: COLORS.rule,
  vLineWidth: () => 0,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: () => padding + 1.2,
  paddingBottom: () => padding - 1.2,
});

const HEADER = { bold: true, color: COLORS.white, fill: COLORS.night };
const QUIET_HEADER = { bold: true, fill: COLORS.tint };

/** A ruled table, whose header is repeated on each page. */
export function grid(sheet: Sheet, table: Grid): Content {
  const { header, rows, isQuiet, padding = 4 } = table;
  const rest = WIDTH - sum(table.widths);
  const widths = table.widths.map((width) => (width || rest) - 2 * PADDING);
  let tallest = 0;

  function cellOf(cell: Cell, width = 0, look = {}): TableCell {
    if (typeof cell === "string") return cellOf({ words: cell }, width, look);
    if ("canvas" in cell) return cell;
    const base = { fontSize: CELL_SIZE, ...look };
    if ("pageOf" in cell) {
      const { pageOf: pageReference, fill: fillColor } = cell;
      return { ...base, pageReference, fillColor, alignment: "right" };
    }
    const { words, fill, ...style } = { ...base, ...cell };
    const lines = sheet.set(words, width, style);
    tallest = Math.max(tallest, lines.stack.length);
    const [only, second] = lines.stack;
    return { ...(only && !second ? only : lines), fillColor: fill };
  }

  const head = header?.map((cell, x) =>
    cellOf(cell, widths[x], isQuiet ? QUIET_HEADER : HEADER),
  );
  const headerRows =
    head && rows.length && tallest <= MAX_WHOLE_ROW_LINES ? 1 : 0;
  const body = rows.map((row) => row.map((cell, x) => cellOf(cell, widths[x])));
  const isShort = tallest <= MAX_WHOLE_ROW_LINES;

  return {
    layout: ruled(padding),
    table: {
      widths,
      body: head ? [head, ...body] : body,
      headerRows,
      keepWithHeaderRows: isShort ? headerRows : 0,
      dontBreakRows: isShort,
    },
    marginTop: GAP,
  };
}

/** Labels beside their values. One with no value is left out. */
export function facts(
  sheet: Sheet,
  pairs: [label: string, value: Cell | null | undefined][],
  padding?: number,
): Content {
  const rows = pairs.flatMap(([words, value]) =>
    value ? [[{ words, color: COLORS.quiet }, value]] : [],
  );
  return grid(sheet, { widths: [120, 0], rows, padding });
}
