import type { IncidentPhase } from "./incident";
import type { Localized } from "./language";
import type { SeverityBand } from "./severity";

export const INCIDENT_CLOCKS = ["take", "contain", "close"] as const;
export type IncidentClockKind = (typeof INCIDENT_CLOCKS)[number];

export const INCIDENT_CLOCK_LABELS: Record<IncidentClockKind, Localized> = {
  take: { en: "Time to take on", id: "Waktu tanggap" },
  contain: { en: "Time to contain", id: "Waktu pembendungan" },
  close: { en: "Time to close", id: "Waktu penutupan" },
};

/** In minutes, around the clock: an attack keeps no office hours. */
export type IncidentTargets = Record<
  SeverityBand,
  Record<IncidentClockKind, number>
>;

const HOUR = 60;
const DAY = 24 * HOUR;

export const MAX_TARGET_MINUTES = 365 * DAY;

export const DEFAULT_INCIDENT_TARGETS: IncidentTargets = {
  critical: { take: 15, contain: 4 * HOUR, close: 7 * DAY },
  high: { take: HOUR, contain: 12 * HOUR, close: 14 * DAY },
  medium: { take: 4 * HOUR, contain: 2 * DAY, close: 30 * DAY },
  low: { take: DAY, contain: 7 * DAY, close: 60 * DAY },
};

/** Times are in epoch milliseconds, here and below. */
export interface PhaseChange {
  at: number;
  to: IncidentPhase;
}

export interface IncidentHistory {
  openedAt: number;
  firstLedAt: number | null;
  phaseChanges: PhaseChange[];
}

export interface IncidentClockReading {
  kind: IncidentClockKind;
  /** Null if it stopped in time. */
  dueAt: number | null;
  stoppedAt: number | null;
  /** How long it ran, once it has stopped. */
  seconds: number | null;
}

/** A span in which a clock ran. The last may never end. */
interface Run {
  from: number;
  to: number;
}

/** A return to an earlier phase resumes a clock, so it wins no time. */
export function readIncidentClocks(
  { openedAt, firstLedAt, phaseChanges }: IncidentHistory,
  minutes: Record<IncidentClockKind, number>,
): IncidentClockReading[] {
  const stays = [{ at: openedAt, to: "triage" }, ...phaseChanges].map(
    ({ at, to: phase }, index) => ({
      phase,
      from: at,
      to: phaseChanges[index]?.at ?? Infinity,
    }),
  );
  const takenAt = Math.min(
    firstLedAt ?? Infinity,
    phaseChanges[0]?.at ?? Infinity,
  );
  const runs: Record<IncidentClockKind, Run[]> = {
    take: [{ from: openedAt, to: takenAt }],
    contain: stays.filter(
      ({ phase }) => phase === "triage" || phase === "containment",
    ),
    close: stays.filter(({ phase }) => phase !== "closed"),
  };
  return INCIDENT_CLOCKS.map((kind) => ({
    kind,
    ...readRuns(runs[kind], minutes[kind] * 60_000),
  }));
}

function readRuns(runs: Run[], allowance: number) {
  let spent = 0;
  let dueAt: number | null = null;
  for (const { from, to } of runs) {
    if (spent + to - from > allowance) dueAt ??= from + allowance - spent;
    spent += to - from;
  }
  const end = Math.max(...runs.map(({ to }) => to));
  return end === Infinity
    ? { dueAt, stoppedAt: null, seconds: null }
    : { dueAt, stoppedAt: end, seconds: Math.round(spent / 1000) };
}
