import { invalidate } from "@ronda/api-client";
import type { Checklist, ChecklistItem } from "@ronda/contract";
import type { ChecklistStatus } from "@ronda/domain";
import { useCallback, useMemo, useRef, useState } from "react";
import { useBeforeUnload } from "react-router-dom";
import { useMarkItems } from "../endpoints";

interface Mark {
  items: number[];
  status: ChecklistStatus;
}

/** With each, the revision that holds it, once the server has said. */
type Sent = { mark: Mark; revision: number }[];

/** A mark shows at once. It is sent after those before it, and undone if refused. */
export function useMarking({ _id: id, revision, items }: Checklist) {
  const [send] = useMarkItems();
  const [sent, setSent] = useState<Sent>([]);
  const queue = useRef(Promise.resolve());
  if (sent.some((one) => one.revision <= revision))
    setSent(sent.filter((one) => one.revision > revision));

  const mark = useCallback(
    (numbers: number[], status: ChecklistStatus) => {
      const mark = { items: numbers, status };
      setSent((all) => [...all, { mark, revision: Infinity }]);
      queue.current = queue.current.then(async () => {
        const { data } = await send({ params: { id }, body: mark });
        // The engagement may have been held or ended.
        if (!data) invalidate(["Program"]);
        setSent((all) =>
          all.flatMap((one) => {
            if (one.mark !== mark) return one;
            return data ? { mark, revision: data.revision } : [];
          }),
        );
      });
    },
    [id, send],
  );

  const shown = useMemo(
    () => items.map((item) => withMarks(item, sent)),
    [items, sent],
  );
  const allSent = useCallback(() => queue.current, []);
  useBeforeUnload((event) => {
    if (sent.some((one) => one.revision === Infinity)) event.preventDefault();
  });
  return { items: shown, mark, allSent };
}

function withMarks(item: ChecklistItem, sent: Sent): ChecklistItem {
  const last = sent.findLast(({ mark }) => mark.items.includes(item.number));
  if (!last || last.mark.status === item.status) return item;
  return {
    ...item,
    status: last.mark.status,
    marked_by: null,
    marked_at: null,
  };
}
