import type { IncidentTask } from "@ronda/contract";
import { useRef, useState } from "react";
import { useCompleteTask, useReopenTask } from "../endpoints";

export type ShownTask = IncidentTask & { isDone: boolean };

/** A tick shows at once, and is taken back only if the server refuses it. */
export function useTicking(listed: IncidentTask[]) {
  const [complete] = useCompleteTask();
  const [reopen] = useReopenTask();
  const [unsent, setUnsent] = useState<{ id: string; isDone: boolean }[]>([]);
  const [answers, setAnswers] = useState<Record<string, IncidentTask>>({});
  const queue = useRef(Promise.resolve());

  function tick(id: string, isDone: boolean) {
    setUnsent((ticks) => [...ticks, { id, isDone }]);
    // One at a time, so that a quick change of mind cannot arrive first.
    queue.current = queue.current.then(async () => {
      const params = { id };
      const { data } = await (isDone
        ? complete({ params, body: {} })
        : reopen({ params }));
      if (data) setAnswers((all) => ({ ...all, [id]: data.task }));
      setUnsent((ticks) => ticks.slice(1));
    });
  }

  const tasks = listed.map((row): ShownTask => {
    // The list may have been read before the tick was stored.
    const answer = answers[row._id];
    const task = answer && answer.revision > row.revision ? answer : row;
    const wanted = unsent.findLast(({ id }) => id === row._id);
    return { ...task, isDone: wanted?.isDone ?? task.done_at !== null };
  });
  return { tasks, tick };
}
