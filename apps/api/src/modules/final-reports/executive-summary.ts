import type { SummaryDraft } from "@ronda/contract";
import { EMPTY_RICH_TEXT, isAdmin, type RichText } from "@ronda/domain";
import { desc, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { stale } from "../../platform/errors";
import { lockProgram, requireAction } from "../programs/program-records";
import { finalReports, summaryDrafts as drafts } from "./final-reports.table";

/** For an export. The company never gets words that staff have not published. */
export async function summaryFor(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<RichText> {
  if (isAdmin(actor.role)) return (await draftOf(ctx, programId)).content;
  const [latest] = await versionsOf(ctx, programId).limit(1);
  return latest?.summary ?? EMPTY_RICH_TEXT;
}

/** The latest first. */
export function versionsOf({ db }: Context, programId: string) {
  return db
    .select()
    .from(finalReports)
    .where(eq(finalReports.programId, programId))
    .orderBy(desc(finalReports.number));
}

export async function draftOf(
  { db }: Context,
  programId: string,
): Promise<SummaryDraft> {
  const [draft] = await db
    .select({ content: drafts.content, revision: drafts.revision })
    .from(drafts)
    .where(eq(drafts.programId, programId));
  return draft ?? { content: EMPTY_RICH_TEXT, revision: 0 };
}

export function saveDraft(
  ctx: Context,
  actor: Actor,
  programId: string,
  { content, revision }: SummaryDraft,
) {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    requireAction(actor, program, "publish_report");
    if ((await draftOf(ctx, programId)).revision !== revision) throw stale();

    const next = { content, revision: revision + 1 };
    await ctx.db
      .insert(drafts)
      .values({ programId, ...next })
      .onConflictDoUpdate({ target: drafts.programId, set: next });
    return { revision: next.revision };
  });
}
