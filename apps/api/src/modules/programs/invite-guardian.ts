import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notify } from "../notifications/notify";
import { findProgram } from "./program-records";
import { programMembers } from "./programs.table";

export function inviteGuardian(
  ctx: Context,
  actor: Actor,
  programId: string,
  userId: string,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await findProgram(ctx, actor, programId);
    await ctx.db
      .insert(programMembers)
      .values({ programId, userId, status: "invited", createdAt: ctx.now() });
    await audit(ctx, actor, {
      action: "program.guardian_invited",
      subjectId: programId,
      companyId: program.companyId,
      details: { userId },
    });
    await notify(ctx, { programId }, [
      { userId, message: { type: "program_invitation" } },
    ]);
  });
}
