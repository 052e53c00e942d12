import { isAssessment } from "@ronda/domain";
import { and, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { findings } from "../findings/findings.table";
import { lockProgram, requireAction } from "../programs/program-records";
import { rosterActionOf } from "../programs/programs.policy";
import { shareOffers } from "../shares/shares.table";
import { testCredentials } from "../test-credentials/test-credentials.table";
import { programMembers as members } from "./members.table";

/** The program is hidden from them at once. What they submitted carries on. */
export function removeMember(
  ctx: Context,
  actor: Actor,
  programId: string,
  userId: string,
): Promise<void> {
  const { db } = ctx;
  return db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    requireAction(actor, program, rosterActionOf(program));
    const [removed] = await db
      .delete(members)
      .where(and(eq(members.programId, programId), eq(members.userId, userId)))
      .returning();
    if (!removed) throw notFound();

    const itsFindings = db
      .select({ id: findings.id })
      .from(findings)
      .where(eq(findings.programId, programId));
    await db
      .delete(shareOffers)
      .where(
        and(
          eq(shareOffers.userId, userId),
          inArray(shareOffers.findingId, itsFindings),
        ),
      );
    await db
      .delete(testCredentials)
      .where(
        and(
          eq(testCredentials.programId, programId),
          eq(testCredentials.guardianId, userId),
        ),
      );

    const wasOnlyOffered =
      isAssessment(program.type) && removed.status !== "accepted";
    await audit(ctx, actor, {
      action: "program.guardian_removed",
      subjectId: programId,
      companyId: wasOnlyOffered ? null : program.companyId,
      details: { userId },
    });
    await ctx.signals.send("notifications_changed", [userId]);
  });
}

export async function dropInvitations(
  ctx: Context,
  programId: string,
): Promise<void> {
  const dropped = await ctx.db
    .delete(members)
    .where(and(eq(members.programId, programId), eq(members.status, "invited")))
    .returning();
  await ctx.signals.send(
    "notifications_changed",
    dropped.map(({ userId }) => userId),
  );
}
