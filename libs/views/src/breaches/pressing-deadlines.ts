import type { NoticeRecord } from "@ronda/contract";

/** The longest overdue, and the next that can still be met, each with its recipients. */
export function pressingDeadlines(notices: NoticeRecord[], now: number) {
  const owed = notices.filter((one) => !one.sent_at);
  const times = owed.flatMap(({ due_at }) => due_at ?? []).sort();
  const overdue = times.find((time) => Date.parse(time) <= now);
  const next = times.find((time) => Date.parse(time) > now);

  return [overdue, next]
    .filter((dueAt) => dueAt !== undefined)
    .map((dueAt) => ({
      dueAt,
      names: owed.filter((one) => one.due_at === dueAt).map((one) => one.name),
    }));
}
