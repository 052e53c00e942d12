import { verifyCertificatePath, type CertificateStatus } from "@ronda/domain";
import { and, eq, getTableColumns, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, notFound } from "../../platform/errors";
import { jakartaDayOf } from "../../platform/time";
import { programs } from "../programs/programs.table";
import { visibleCertificates } from "./certificates.policy";
import { certificates } from "./certificates.table";

export const statusNow = (ctx: Context) => sql<CertificateStatus>`case
  when ${certificates.revokedAt} is not null then 'revoked'
  when ${certificates.validUntil} < ${jakartaDayOf(ctx.now())} then 'expired'
  else 'valid' end`;

/** Whoever asks: the condition must hold the rule of who may see them. */
export function selectCertificates(ctx: Context, condition: SQL | undefined) {
  return ctx.db
    .select({
      ...getTableColumns(certificates),
      status: statusNow(ctx),
      companyId: programs.companyId,
      programType: programs.type,
      reference: programs.reference,
    })
    .from(certificates)
    .innerJoin(programs, eq(programs.id, certificates.programId))
    .where(condition);
}

export type CertificateRecord = Awaited<
  ReturnType<typeof selectCertificates>
>[number];

export async function findCertificate(ctx: Context, actor: Actor, id: string) {
  const [certificate] = await selectCertificates(
    ctx,
    and(eq(certificates.id, id), visibleCertificates(actor)),
  );
  if (!certificate) throw notFound();
  return certificate;
}

export const isValidFor = (ctx: Context, programId: string) =>
  and(eq(certificates.programId, programId), eq(statusNow(ctx), "valid"));

export const verificationUrlOf = (ctx: Context, id: string) =>
  ctx.config.publicUrl + verifyCertificatePath(id);

/** The certificate that a report of this engagement may cite. */
export async function certificateFor(
  ctx: Context,
  programId: string,
  id: string,
) {
  const [certificate] = await selectCertificates(
    ctx,
    and(eq(certificates.id, id), isValidFor(ctx, programId)),
  );
  if (!certificate) {
    throw invalid("certificate_id", {
      en: "Choose a valid certificate of this assessment.",
      id: "Pilih sertifikat yang masih berlaku dari asesmen ini.",
    });
  }
  return {
    number: certificate.number,
    name: certificate.name,
    issued_at: certificate.issuedAt.toISOString(),
    valid_until: certificate.validUntil,
    verification_url: verificationUrlOf(ctx, id),
  };
}
