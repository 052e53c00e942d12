import { eq } from "drizzle-orm";
import type { Context } from "../../../platform/context";
import { single } from "../../../platform/database/db";
import { companies } from "../../accounts/accounts.table";
import type { IncidentRow } from "../../incidents/incidents.table";
import { breachKnownAt, factsOf } from "../breach-records";
import type { NoticeRow } from "../breaches.table";
import { draftLetter, type Brief } from "./draft-letter";

/** What drafts an incident's notices in both languages, from its facts as they stand. */
export async function drafterFor(ctx: Context, incident: IncidentRow) {
  const { facts } = await factsOf(ctx, incident.id);
  const isBreach = (await breachKnownAt(ctx, incident.id)) !== null;
  const { company } = single(
    await ctx.db
      .select({ company: companies.name })
      .from(companies)
      .where(eq(companies.id, incident.companyId)),
  );

  return (notice: NoticeRow, date: Date) => {
    const brief: Brief = {
      form: isBreach ? notice.recipient : "incident",
      company,
      regulator: notice.regulatorName ?? "",
      reference: incident.reference,
      knownAt: notice.knownAt,
      date,
      facts,
    };
    return { en: draftLetter(brief, "en"), id: draftLetter(brief, "id") };
  };
}
