import type { Language, Localized } from "./language";

/** British English puts the day first, as Indonesian does. */
const LOCALES: Localized = { en: "en-GB", id: "id-ID" };

function inJakarta(options: Intl.DateTimeFormatOptions) {
  return (time: Date | string, language: Language) =>
    new Date(time).toLocaleString(LOCALES[language], {
      ...options,
      timeZone: "Asia/Jakarta",
    });
}

/** `5 September 2026`. A bare day is midnight in UTC: the same day in Jakarta. */
export const dayOf = inJakarta({ dateStyle: "long" });

export const monthOf = inJakarta({ month: "long" });

const clockOf = inJakarta({ timeStyle: "short" });

export function momentOf(time: Date | string, language: Language): string {
  return `${dayOf(time, language)}, ${clockOf(time, language)} WIB`;
}
