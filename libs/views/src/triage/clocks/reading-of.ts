import type { Clock } from "@ronda/contract";

export type Reading = ReturnType<typeof readingOf>["kind"];

/** What a clock says at this moment, which can be later than the server's answer. */
export function readingOf(clock: Omit<Clock, "kind">, now: number) {
  const { state, due_at, is_overdue, seconds } = clock;
  if (seconds !== null) {
    return { kind: is_overdue ? "late" : "took", seconds } as const;
  }
  if (state === "paused" || due_at === null) {
    return { kind: is_overdue ? "pausedLate" : "paused", seconds: 0 } as const;
  }
  const left = (Date.parse(due_at) - now) / 1000;
  return {
    kind: is_overdue || left < 0 ? "overdue" : "due",
    seconds: Math.abs(left),
  } as const;
}
