import { formatDate, useLanguage } from "@ronda/ui";

/** Jakarta keeps UTC+7 all year. */
const JAKARTA_MS = 7 * 60 * 60 * 1000;

/** As `2026-08-17`. */
export function jakartaDayOf(time: string | number): string {
  const shifted = new Date(time).getTime() + JAKARTA_MS;
  return new Date(shifted).toISOString().slice(0, 10);
}

/** An agreed day, which reads the same in every time zone. It takes a time within it too. */
export function AgreedDay({ value }: { value: string }) {
  const day = jakartaDayOf(value);

  return (
    <time dateTime={day} style={{ whiteSpace: "nowrap" }}>
      {formatDate(new Date(`${day}T00:00`), useLanguage())}
    </time>
  );
}
