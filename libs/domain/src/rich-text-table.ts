import type { BlockOf } from "./rich-text-outline";
import type { MarkedText } from "./rich-text-spans";

type TableData = BlockOf<"table">["data"];

export function widthOf({ content }: TableData): number {
  return content.reduce((most, row) => Math.max(most, row.length), 0);
}

/** A table's cells by row, each row cut or filled out to `width`. */
export function cellsOf(
  data: TableData,
  width = widthOf(data),
): MarkedText[][] {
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
