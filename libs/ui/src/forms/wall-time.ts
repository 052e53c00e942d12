import type { Language } from "@ronda/domain";

const padded = (part: number, digits = 2) => String(part).padStart(digits, "0");

/** `2026-08-17T10:00` on the reader's clock, as a `datetime-local` input holds it. */
export function wallTimeOf(time: Date, withSeconds: boolean): string {
  const day = `${padded(time.getFullYear(), 4)}-${padded(time.getMonth() + 1)}-${padded(time.getDate())}`;
  const clock = [time.getHours(), time.getMinutes()];
  // An input leaves out zero seconds, and would lose its caret if given them back.
  if (withSeconds && time.getSeconds()) clock.push(time.getSeconds());
  return `${day}T${clock.map((part) => padded(part)).join(":")}`;
}

/** `WIB` or `GMT+7`. Without a time, the reader's zone as it is now. */
export function zoneNameAt(time: Date | undefined, language: Language) {
  return new Intl.DateTimeFormat(language, { timeZoneName: "short" })
    .formatToParts(time)
    .find(({ type }) => type === "timeZoneName")?.value;
}
