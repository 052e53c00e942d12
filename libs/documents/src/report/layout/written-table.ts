import { cellsOf, sum, type BlockOf } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { CELL_SIZE, grid, PADDING } from "./grid";
import { keptWithNext } from "./headings";
import { runsOf } from "./runs";
import type { Sheet } from "./sheet";
import { COLORS } from "./theme";

/** A column of longer texts is never squeezed below this. */
const NARROW = 72;

interface Column {
  at: number;
  least: number;
  wanted: number;
}

/** A writer's table. Columns that do not fit across the page go on below. */
export function writtenTable(
  sheet: Sheet,
  data: BlockOf<"table">["data"],
  width: number,
): Content[] {
  const rows = cellsOf(data).map((row) =>
    row.map((cell) => ({ words: runsOf(cell, CELL_SIZE) })),
  );
  const columns = (rows[0] ?? []).map((_, at) => {
    const style = { fontSize: CELL_SIZE, bold: true };
    const texts = rows.map((row) => sheet.widthOf(row[at]?.words ?? "", style));
    const wanted = Math.min(
      Math.max(CELL_SIZE, ...texts) + 2 * PADDING + 1,
      width,
    );
    return { at, wanted, least: Math.min(wanted, NARROW) };
  });
  const parts = partsOf(columns, width);

  return parts.map((part) => {
    const from = part[0]?.at ?? 0;
    const to = from + part.length;
    const cells = rows.map((row) => row.slice(from, to));
    const header = data.withHeadings ? cells.shift() : undefined;
    const widths = widthsOf(part, width);
    const table = grid(sheet, { widths, header, rows: cells, isQuiet: true });
    if (parts.length === 1) return table;
    const label = `${sheet.t("columns")} ${from + 1}–${to} / ${columns.length}`;
    const style = { fontSize: 8, color: COLORS.quiet };
    return [keptWithNext(sheet.set(label, width, style), 10), table];
  });
}

function partsOf(columns: Column[], width: number): Column[][] {
  const parts: Column[][] = [];
  let left = 0;
  for (const column of columns) {
    if (column.least > left) {
      parts.push([]);
      left = width;
    }
    parts.at(-1)?.push(column);
    left -= column.least;
  }
  return parts;
}

/** The modest columns get all they want, and the rest share what is left. */
function widthsOf(columns: Column[], width: number): number[] {
  const given = new Map<Column, number>();
  let left = width;
  for (const column of columns.toSorted((a, b) => a.wanted - b.wanted)) {
    const share = Math.min(column.wanted, left / (columns.length - given.size));
    given.set(column, share);
    left -= share;
  }
  const stretch = width / sum([...given.values()]);
  return columns.map((column) => (given.get(column) ?? 0) * stretch);
}
