import type { NoticeFacts } from "@ronda/contract";
import { NOTICE_RECIPIENTS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import { breaches, noticeFacts, notices } from "./breaches.table";

/** When the company knew of the breach. Null if the incident is not one. */
export async function breachKnownAt(ctx: Context, incidentId: string) {
  const [breach] = await ctx.db
    .select()
    .from(breaches)
    .where(eq(breaches.incidentId, incidentId));
  return breach?.knownAt ?? null;
}

export async function requireBreach(ctx: Context, incidentId: string) {
  const knownAt = await breachKnownAt(ctx, incidentId);
  if (knownAt) return knownAt;
  throw conflict("not_a_breach", {
    en: "This incident is not marked as a personal-data breach.",
    id: "Insiden ini tidak ditandai sebagai kebocoran data pribadi.",
  });
}

const BLANK = { en: "", id: "" };

const NO_FACTS: NoticeFacts = {
  data_kinds: [],
  other_data: BLANK,
  people: null,
  is_estimate: false,
  when: BLANK,
  how: BLANK,
  handling: BLANK,
  advice: BLANK,
  contact: "",
};

export async function factsOf(ctx: Context, incidentId: string) {
  const [saved] = await ctx.db
    .select({ facts: noticeFacts.facts, revision: noticeFacts.revision })
    .from(noticeFacts)
    .where(eq(noticeFacts.incidentId, incidentId));
  return saved ?? { facts: NO_FACTS, revision: 0 };
}

export async function noticesOf(ctx: Context, incidentId: string) {
  const rows = await ctx.db
    .select()
    .from(notices)
    .where(eq(notices.incidentId, incidentId))
    .orderBy(notices.regulatorName, notices.id);
  return NOTICE_RECIPIENTS.flatMap((recipient) =>
    rows.filter((row) => row.recipient === recipient),
  );
}

export function pastTime(ctx: Context, field: string, given: string): Date {
  const time = new Date(given);
  if (time <= ctx.now()) return time;
  throw invalid(field, {
    en: "This time is in the future.",
    id: "Waktu ini belum terjadi.",
  });
}
