import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict, stale } from "../../platform/errors";
import { notifyAll } from "../notifications/notify";
import { startFollowing } from "../programs/following";
import {
  lockProgram,
  versionById,
  type ProgramRecord,
} from "../programs/program-records";
import {
  confidentialityAcceptances,
  programMembers as members,
} from "./members.table";

export function answerInvitation(
  ctx: Context,
  actor: Actor,
  programId: string,
  status: "accepted" | "rejected",
  feeRead?: number,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    if (program.membership !== "invited") {
      throw conflict("not_invited", {
        en: "You have no open invitation to this program.",
        id: "Tidak ada undangan program ini yang menunggu jawaban Anda.",
      });
    }
    if (status === "accepted") {
      requireCleared(program);
      await startFollowing(ctx, actor, programId);
    }
    const { fee, offeredById } = single(
      await ctx.db
        .update(members)
        .set({ status })
        .where(
          and(eq(members.programId, programId), eq(members.userId, actor.id)),
        )
        .returning(),
    );
    if (feeRead !== undefined && feeRead !== fee) throw stale();
    if (offeredById) {
      const type = status === "accepted" ? "work_accepted" : "work_declined";
      await notifyAll(ctx, { programId }, [{ id: offeredById }], { type });
    }
    await audit(ctx, actor, {
      action: `program.invitation_${status}`,
      subjectId: programId,
      // The entry names them, and one who declines is known only by username.
      companyId: status === "accepted" ? program.companyId : null,
    });
    // Rejecting hides the program, and its invitation with it.
    await ctx.signals.send("notifications_changed", [actor.id]);
  });
}

export function requireCleared(program: ProgramRecord): void {
  if (program.lacksKyc) {
    throw conflict("kyc_required", {
      en: "This program is for guardians whose identity is verified.",
      id: "Program ini khusus untuk guardian yang identitasnya terverifikasi.",
    });
  }
  if (program.lacksAcceptance) {
    throw conflict("confidentiality_required", {
      en: "Accept this program's confidentiality terms first.",
      id: "Setujui ketentuan kerahasiaan program ini terlebih dahulu.",
    });
  }
}

export function acceptConfidentiality(
  ctx: Context,
  actor: Actor,
  programId: string,
  versionRead: number,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    if (versionRead !== program.version) throw stale();
    const { id: versionId, confidentialityDigest: digest } = await versionById(
      ctx,
      program.versionId,
    );
    if (!digest || !program.lacksAcceptance) return;

    await ctx.db.insert(confidentialityAcceptances).values({
      userId: actor.id,
      programId,
      digest,
      versionId,
      createdAt: ctx.now(),
    });
    await audit(ctx, actor, {
      action: "program.confidentiality_accepted",
      subjectId: programId,
      companyId: program.companyId,
      details: { number: program.version },
    });
  });
}
