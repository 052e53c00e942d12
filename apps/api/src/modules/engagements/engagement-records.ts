import type { ProgramAction } from "@ronda/contract";
import {
  ENGAGEMENT_STAGE_LABELS,
  isAssessment,
  stageOf,
  type ProgramStatus,
} from "@ronda/domain";
import { and, eq, gt, inArray, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import type { Context } from "../../platform/context";
import { conflict, forbidden } from "../../platform/errors";
import { programMembers as members } from "../members/members.table";
import { lockProgram, type ProgramRecord } from "../programs/program-records";
import { allowedProgramActions } from "../programs/programs.policy";
import { programs } from "../programs/programs.table";
import { publishProgramStatus } from "../webhooks/publish-changes";
import { quotes } from "./engagements.table";

/** For a caller whose role may take the action, so that only the stage can be against it. */
export async function lockEngagement(
  ctx: Context,
  actor: Actor,
  id: string,
  action: ProgramAction,
) {
  const program = await lockProgram(ctx, actor, id);
  if (!isAssessment(program.type)) throw forbidden();
  if (allowedProgramActions(actor, program).includes(action)) return program;
  const { en, id: indonesian } = ENGAGEMENT_STAGE_LABELS[stageOf(program)];
  throw conflict("wrong_stage", {
    en: `That cannot be done to this assessment, whose stage is "${en}".`,
    id: `Hal itu tidak dapat dilakukan pada asesmen ini, yang tahapnya "${indonesian}".`,
  });
}

export async function quoteOf(ctx: Context, programId: string) {
  const [quote] = await ctx.db
    .select()
    .from(quotes)
    .where(eq(quotes.programId, programId));
  return quote;
}

export function membersOf(ctx: Context, programId: string) {
  return ctx.db.select().from(members).where(eq(members.programId, programId));
}

export async function hasFeeAhead({ db }: Context, userId: string) {
  const running = db
    .select({ id: programs.id })
    .from(programs)
    .where(ne(programs.status, "close"));
  const isAhead = and(
    eq(members.userId, userId),
    eq(members.status, "accepted"),
    gt(members.fee, 0),
    inArray(members.programId, running),
  );
  return (await db.$count(members, isAhead)) > 0;
}

interface Move {
  status: ProgramStatus;
  action?: AuditAction;
  reason?: string;
  isCancelled?: boolean;
}

export async function moveEngagement(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  { status, action = "program.status_changed", reason, isCancelled }: Move,
): Promise<void> {
  await ctx.db
    .update(programs)
    .set({
      status,
      isCancelled,
      statusReason: reason ?? null,
      holdCause: null,
      endedAt: status === "close" ? ctx.now() : null,
      revision: program.revision + 1,
    })
    .where(eq(programs.id, program.id));
  if (status === program.status) return;
  await publishProgramStatus(ctx, program);
  await audit(ctx, actor, {
    action,
    subjectId: program.id,
    companyId: program.companyId,
    details: { from: program.status, to: status, reason },
  });
}
