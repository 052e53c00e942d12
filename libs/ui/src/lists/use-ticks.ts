import { useState } from "react";

export type Ticks<Row extends { _id: string }> = ReturnType<
  typeof useTicks<Row>
>;

/** The ticked rows. Only those on screen count, so nothing unseen is acted on. */
export function useTicks<Row extends { _id: string }>(listed: Row[]) {
  const [ids, setIds] = useState<string[]>([]);
  const rows = listed.filter(({ _id }) => ids.includes(_id));
  const set = (ticked: Row[]) => setIds(ticked.map(({ _id }) => _id));

  return {
    rows,
    set,
    has: ({ _id }: Row) => ids.includes(_id),
    toggle: (row: Row) =>
      set(
        ids.includes(row._id)
          ? rows.filter(({ _id }) => _id !== row._id)
          : [...rows, row],
      ),
  };
}
