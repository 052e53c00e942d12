import type { Language } from "./language";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** Hours left. */
export const REMINDER_MARKS = [48, 24, 6, 1];

export interface Reminder {
  stage: "started" | "near" | "missed";
  /** When the next one is due. */
  nextAt: Date | null;
}

export function dueAtOf(knownAt: Date, hours: number): Date {
  return new Date(knownAt.getTime() + hours * HOUR);
}

/** The latest reminder that a deadline has reached. */
export function reminderAt(now: Date, knownAt: Date, dueAt: Date): Reminder {
  if (now >= dueAt) return { stage: "missed", nextAt: null };
  const marks = REMINDER_MARKS.map((left) => dueAtOf(dueAt, -left)).filter(
    (mark) => mark > knownAt,
  );
  return {
    stage: marks.some((mark) => mark <= now) ? "near" : "started",
    nextAt: marks.find((mark) => mark > now) ?? dueAt,
  };
}

const UNITS = {
  en: { day: "d", hour: "h", minute: "min" },
  id: { day: "hari", hour: "jam", minute: "menit" },
};

/** `71 h 59 min`, rounded down. It counts in hours, as the law does, up to 100. */
export function formatTimeSpan(milliseconds: number, language: Language) {
  const { day, hour, minute } = UNITS[language];
  const minutes = Math.floor(milliseconds / MINUTE);
  const hours = Math.floor(minutes / 60);
  if (hours >= 100)
    return `${Math.floor(hours / 24)} ${day} ${hours % 24} ${hour}`;
  if (hours > 0) return `${hours} ${hour} ${minutes % 60} ${minute}`;
  return `${minutes || "< 1"} ${minute}`;
}
