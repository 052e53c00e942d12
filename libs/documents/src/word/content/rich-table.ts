import {
  cellsOf,
  sum,
  widthOf,
  type BlockOf,
  type MarkedText,
} from "@ronda/domain";
import { MAX_WHOLE_ROW_LINES } from "../../report/limits";
import { paragraph } from "../markup/paragraphs";
import { AFTER_TABLE, shares, table } from "../markup/tables";

const NARROWEST_COLUMN = 900;

/** Generous, since only Word knows where a line will break. */
const LETTER_WIDTH = 120;

/** A column is as wide as its longest text, within these numbers of characters. */
const WEIGHT = { least: 10, most: 40 };

/** Columns that do not fit go on in further tables. */
export function richTable(
  { data }: BlockOf<"table">,
  { width, indent }: { width: number; indent: number },
  runsOf: (text: MarkedText) => string,
): string {
  const columns = widthOf(data);
  const tables = Math.ceil(
    columns / Math.max(1, Math.floor(width / NARROWEST_COLUMN)),
  );
  const each = Math.ceil(columns / tables);
  const all = cellsOf(data);
  let written = "";

  for (let first = 0; first < columns; first += each) {
    const part = all.map((row) => row.slice(first, first + each));
    const widths = shares(width, weightsOf(part));
    const rows = part.map((row, y) => {
      const isHeading = !!data.withHeadings && y === 0;
      const isTall =
        isHeading &&
        row.some(
          ({ text }, x) => linesOf(text, widths[x]) > MAX_WHOLE_ROW_LINES,
        );
      const look = {
        style: isHeading ? "TableHeading" : "TableText",
        keepNext: isHeading && !isTall,
      };
      return {
        isHeading,
        isTall,
        cells: row.map((cell) => paragraph(runsOf(cell), look)),
      };
    });
    written += table(widths, rows, { indent }) + AFTER_TABLE;
  }
  return written;
}

function linesOf(text: string, width = NARROWEST_COLUMN): number {
  const lines = text.split("\n");
  return sum(
    lines.map(({ length }) => Math.ceil((length * LETTER_WIDTH) / width) || 1),
  );
}

function weightsOf(rows: MarkedText[][]): number[] {
  return (rows[0] ?? []).map((_, x) =>
    rows.reduce(
      (most, row) =>
        Math.max(most, Math.min(row[x]?.text.length ?? 0, WEIGHT.most)),
      WEIGHT.least,
    ),
  );
}
