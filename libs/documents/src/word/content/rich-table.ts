import { cellsOf, widthOf, type BlockOf, type MarkedText } from "@ronda/domain";
import { paragraph } from "../markup/paragraphs";
import { AFTER_TABLE, shares, table } from "../markup/tables";

const NARROWEST_COLUMN = 900;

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
    const rows = part.map((row, y) => {
      const isHeading = !!data.withHeadings && y === 0;
      const look = {
        style: isHeading ? "TableHeading" : "TableText",
        keepNext: isHeading,
      };
      return {
        isHeading,
        cells: row.map((cell) => paragraph(runsOf(cell), look)),
      };
    });
    written +=
      table(shares(width, weightsOf(part)), rows, { indent }) + AFTER_TABLE;
  }
  return written;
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
