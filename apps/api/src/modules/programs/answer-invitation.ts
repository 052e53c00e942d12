import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { findProgram } from "./program-records";
import { programMembers as members } from "./programs.table";

export function answerInvitation(
  ctx: Context,
  actor: Actor,
  programId: string,
  status: "accepted" | "rejected",
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await findProgram(ctx, actor, programId);
    const answered = await ctx.db
      .update(members)
      .set({ status })
      .where(
        and(
          eq(members.programId, programId),
          eq(members.userId, actor.id),
          eq(members.status, "invited"),
        ),
      )
      .returning();
    if (!answered.length) {
      throw conflict("not_invited", {
        en: "You have no open invitation to this program.",
        id: "Tidak ada undangan program ini yang menunggu jawaban Anda.",
      });
    }
    await audit(ctx, actor, {
      action: `program.invitation_${status}`,
      subjectId: programId,
      companyId: program.companyId,
    });
    // Rejecting hides the program, and its invitation with it.
    await ctx.signals.send("notifications_changed", [actor.id]);
  });
}
