import { isDeepStrictEqual } from "node:util";

/** The columns that an update would really change. */
export function changedColumns<Row extends object>(
  row: Row,
  columns: Partial<Row>,
): (keyof Row)[] {
  return (Object.keys(columns) as (keyof Row)[]).filter(
    (name) =>
      columns[name] !== undefined &&
      !isDeepStrictEqual(columns[name], row[name]),
  );
}
