import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { notices, type NoticeRow, type RegulatorRow } from "./breaches.table";

export function dutyTo({ id, name, hours, scope }: RegulatorRow) {
  return {
    recipient: "regulator" as const,
    regulatorId: id,
    regulatorName: name,
    hours,
    followsBreach: scope === "breach",
  };
}

/** The first reminder is due at once. */
export function clockFrom(knownAt: Date, hours: number | null) {
  return { knownAt, remindAt: hours === null ? null : knownAt };
}

/** Moves their start, after which their reminders begin again. */
export async function restartClocks(
  ctx: Context,
  moved: NoticeRow[],
  knownAt: Date,
): Promise<void> {
  if (moved.some(({ sentAt }) => sentAt && sentAt < knownAt))
    throw invalid("known_at", {
      en: "A notice is recorded as sent before this time.",
      id: "Ada pemberitahuan yang tercatat terkirim sebelum waktu ini.",
    });
  for (const { id, hours } of moved) {
    await ctx.db
      .update(notices)
      .set(clockFrom(knownAt, hours))
      .where(eq(notices.id, id));
  }
}

export function requireChanged(before: Date, after: Date): void {
  if (before.getTime() !== after.getTime()) return;
  throw invalid("known_at", {
    en: "This is the time that is recorded already.",
    id: "Waktu ini sama dengan yang sudah tercatat.",
  });
}
