import type { Clock } from "@ronda/contract";
import { CLOCK_KINDS } from "@ronda/domain";
import type { findingClocks } from "./clocks.table";

type ClockRow = typeof findingClocks.$inferSelect;

type Shown = Omit<ClockRow, "findingId" | "round" | "remindAt" | "alert">;

export function presentClock(clock: Shown, now: Date): Clock {
  const { dueAt, stoppedAt } = clock;
  return {
    kind: clock.kind,
    state: clock.state,
    started_at: clock.startedAt.toISOString(),
    due_at: dueAt?.toISOString() ?? null,
    stopped_at: stoppedAt?.toISOString() ?? null,
    seconds: stoppedAt && clock.seconds,
    is_overdue: !!dueAt && dueAt <= now,
  };
}

/** `clocks` are one finding's, in the order of their rounds. */
export function latestClocks(clocks: ClockRow[], now: Date): Clock[] {
  return CLOCK_KINDS.flatMap((kind) => {
    const latest = clocks.findLast((clock) => clock.kind === kind);
    return latest ? presentClock(latest, now) : [];
  });
}
