import type { Language } from "@ronda/domain";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** `05 Sep 2026`, in the reader's time zone. */
export function formatDate(date: Date, language: Language): string {
  const day = String(date.getDate()).padStart(2, "0");
  const month = date.toLocaleDateString(language, { month: "short" });
  return `${day} ${month} ${date.getFullYear()}`;
}

export function formatDateTime(date: Date, language: Language): string {
  const time = date.toLocaleTimeString(language, {
    timeStyle: "short",
    hourCycle: "h23",
  });
  return `${formatDate(date, language)}, ${time}`;
}

/** `3 hours ago` within the past week, and the date outside it. */
export function formatRelative(
  date: Date,
  language: Language,
  now: number,
): string {
  const age = now - date.getTime();
  if (age >= 7 * DAY || age < -HOUR) return formatDate(date, language);

  // A clock that runs a little behind the server's still reads "now".
  if (age < MINUTE) {
    return new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(
      0,
      "second",
    );
  }
  const words = new Intl.RelativeTimeFormat(language);
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), "minute");
  if (age < DAY) return words.format(-Math.floor(age / HOUR), "hour");
  return words.format(-Math.floor(age / DAY), "day");
}
