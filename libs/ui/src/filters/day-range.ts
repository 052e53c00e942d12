/** Two calendar days as `YYYY-MM-DD`, both included. */
export interface DayRange {
  from: string;
  to: string;
}

const DAY_MS = 86_400_000;

export const FIRST_DAY = "2000-01-01";
export const LAST_DAY = "2999-12-31";

/** Also false for the year 0020, which a date field holds while 2026 is typed. */
export function isDay(text: string): boolean {
  return (
    /^2\d{3}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    addDays(text, 0) === text
  );
}

// In UTC, where every day is equally long.
function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function parseDayRange(text = ""): DayRange | undefined {
  const [from = "", to = ""] = text.split("..");
  return isDay(from) && isDay(to) && from <= to ? { from, to } : undefined;
}

export function formatDayRange({ from, to }: DayRange): string {
  return `${from}..${to}`;
}

/** Brings the end forward until the range spans at most `maxDays` days. */
export function limitDayRange(
  { from, to }: DayRange,
  maxDays: number,
): DayRange {
  const latest = addDays(from, maxDays - 1);
  return { from, to: to > latest ? latest : to };
}

/** The `days` days that end with the reader's today. */
export function lastDays(days: number, now = new Date()): DayRange {
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const to = new Date(today).toISOString().slice(0, 10);
  return { from: addDays(to, 1 - days), to };
}

/** The range's first and last moment in the reader's time zone. */
export function momentsOf({ from, to }: DayRange): { start: Date; end: Date } {
  return {
    start: new Date(`${from}T00:00:00.000`),
    end: new Date(`${to}T23:59:59.999`),
  };
}

/** A date range filter's value as the two ISO times that an API takes. */
export function timesOf(value: string[] = []): { from?: string; to?: string } {
  const range = parseDayRange(value[0]);
  if (!range) return {};
  const { start, end } = momentsOf(range);
  return { from: start.toISOString(), to: end.toISOString() };
}

/** The same as a list's pair of filters, such as `closed_from` and `closed_to`. */
export function spanFilters(name: string, value: string[] | undefined) {
  const { from, to } = timesOf(value);
  return { [`${name}_from`]: from, [`${name}_to`]: to };
}

/** The other way round: the reader's days that hold two ISO times. */
export function daysOf(from: string, to: string): DayRange {
  const dayOf = (time: string) => lastDays(1, new Date(time)).to;
  return { from: dayOf(from), to: dayOf(to) };
}

export function countDays({ from, to }: DayRange): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}
