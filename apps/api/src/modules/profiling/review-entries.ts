import type { ProfilingReview } from "@ronda/contract";
import { PROFILING_STATUS_LABELS, SEVERITY_LABELS } from "@ronda/domain";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { stale } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { programMembers as members } from "../members/members.table";
import { lockProgram } from "../programs/program-records";
import { announceEntries } from "./announce-entries";
import { findEntries, type EntryRecord } from "./entry-records";
import {
  allowedEntryActions,
  profilingActions,
  requireProfiling,
} from "./profiling.policy";
import { profilingEntries as entries } from "./profiling.table";
import { ENTRIES } from "./report-entries";

export function reviewEntries(
  ctx: Context,
  actor: Actor,
  programId: string,
  review: ProfilingReview,
) {
  const read = new Map(review.entries.map((e) => [e._id, e.revision]));
  const ids = [...read.keys()];

  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    requireProfiling(actor, program, "review");
    const actions = profilingActions(actor, program);
    const found = await findEntries(ctx, actor, program, ids);
    const isAsRead = (entry: EntryRecord) =>
      entry.revision === read.get(entry.id) &&
      allowedEntryActions(actor, actions, entry).includes(review.action);
    if (!found.every(isAsRead)) throw stale();

    const { columns, outcome } = decisionOf(review);
    await ctx.db
      .update(entries)
      .set({ ...columns, revision: sql`${entries.revision} + 1` })
      .where(inArray(entries.id, ids));
    await audit(ctx, actor, {
      action: "program.entry_reviewed",
      subjectId: programId,
      companyId: review.action === "accept" ? program.companyId : null,
      details: { changes: [describeChange(ENTRIES, ids.length), outcome] },
    });

    if (review.action === "accept") {
      const company = eq(users.companyId, program.companyId);
      await announceEntries(ctx, programId, "entry_shared", company);
    } else if (review.action === "reject") {
      const reporters = reportersOnTeam(ctx, programId, found);
      await announceEntries(ctx, programId, "entry_rejected", reporters);
    }
  });
}

function decisionOf({ action, risk, reason }: ProfilingReview) {
  if (action === "set_risk") {
    const label = risk && SEVERITY_LABELS[risk];
    const outcome = describeChange({ en: "Risk", id: "Risiko" }, label);
    return { columns: { risk }, outcome };
  }
  const columns =
    action === "accept"
      ? { status: "accepted" as const }
      : { status: "rejected" as const, reason };
  const label = PROFILING_STATUS_LABELS[columns.status];
  const outcome = describeChange({ en: "Status", id: "Status" }, label);
  return { columns, outcome };
}

function reportersOnTeam(ctx: Context, programId: string, of: EntryRecord[]) {
  const team = ctx.db
    .select({ id: members.userId })
    .from(members)
    .where(
      and(eq(members.programId, programId), eq(members.status, "accepted")),
    );
  const reporterIds = of.map(({ reporterId }) => reporterId);
  return and(inArray(users.id, reporterIds), inArray(users.id, team));
}
