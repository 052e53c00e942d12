import type { BlockOf } from "./outline";
import type { MarkedText } from "./spans";

/** A table's cells by row. Short rows are filled out with empty cells. */
export function cellsOf({ data }: BlockOf<"table">): MarkedText[][] {
  const width = data.content.reduce(
    (most, row) => Math.max(most, row.length),
    0,
  );

  return data.content.map((row, y) =>
    Array.from({ length: width }, (_, x) => ({
      text: row[x] ?? "",
      marks: data.marks?.[y]?.[x],
    })),
  );
}

export function tableOf(
  rows: MarkedText[][],
  withHeadings: boolean,
): BlockOf<"table"> {
  const content = rows.map((row) => row.map((cell) => cell.text));
  const marks = rows.map((row) => row.map((cell) => cell.marks ?? []));
  const marked = marks.flat(2).length > 0;

  return {
    type: "table",
    data: { withHeadings, content, ...(marked && { marks }) },
  };
}
