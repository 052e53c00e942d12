import { and, eq, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, forbidden } from "../../platform/errors";
import { tellReaders } from "../final-reports/tell-readers";
import { findCertificate } from "./certificate-records";
import { mayRevoke } from "./certificates.policy";
import { certificates } from "./certificates.table";

export function revoke(ctx: Context, actor: Actor, id: string, reason: string) {
  return ctx.db.transaction(async () => {
    const { programId, companyId } = await findCertificate(ctx, actor, id);
    if (!mayRevoke(actor)) throw forbidden();

    const [revoked] = await ctx.db
      .update(certificates)
      .set({ revokedAt: ctx.now(), revokeReason: reason })
      .where(and(eq(certificates.id, id), isNull(certificates.revokedAt)))
      .returning({ number: certificates.number });
    if (!revoked) {
      throw conflict("already_revoked", {
        en: "This certificate has already been revoked.",
        id: "Sertifikat ini sudah dicabut.",
      });
    }
    await audit(ctx, actor, {
      action: "program.certificate_revoked",
      subjectId: programId,
      companyId,
      // It may speak of findings, which not every reader of the log may see.
      details: { reference: revoked.number, note: reason },
    });
    await tellReaders(ctx, { id: programId, companyId }, "certificate_revoked");
  });
}
