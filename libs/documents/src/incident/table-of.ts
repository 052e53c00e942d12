import type { OutlineCell, OutlineTable } from "./outline";

type Column<Row> = [
  header: string,
  share: number,
  cell: (row: Row) => string | OutlineCell,
];

export function tableOf<Row>(
  rows: Row[],
  ...columns: Column<Row>[]
): OutlineTable | undefined {
  if (rows.length === 0) return undefined;
  return {
    columns: columns.map(([header, share]) => ({ header, share })),
    rows: rows.map((row) =>
      columns.map(([, , cellOf]) => {
        const cell = cellOf(row);
        return typeof cell === "string" ? { text: cell } : cell;
      }),
    ),
  };
}

/** A text over those of its details that it has. */
export function detailed(
  text: string,
  ...details: (string | null | undefined)[]
): OutlineCell {
  return { text, details: details.flatMap((detail) => detail || []) };
}
