import type { Certificate, Verification } from "@ronda/contract";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import {
  verificationUrlOf,
  type CertificateRecord,
} from "./certificate-records";
import { mayRevoke } from "./certificates.policy";

export function presentVerification(row: CertificateRecord): Verification {
  return {
    number: row.number,
    status: row.status,
    holder: row.holder,
    kind: row.kind,
    issuer: row.issuer,
    tested_from: row.testedFrom.toISOString(),
    tested_to: row.testedTo.toISOString(),
    issued_at: row.issuedAt.toISOString(),
    valid_until: row.validUntil,
    revoked_at: row.revokedAt?.toISOString() ?? null,
  };
}

export function presentCertificate(
  ctx: Context,
  actor: Actor,
  row: CertificateRecord,
): Certificate {
  return {
    ...presentVerification(row),
    _id: row.id,
    name: row.name,
    program: {
      _id: row.programId,
      name: row.engagement,
      type: row.programType,
    },
    verification_url: verificationUrlOf(ctx, row.id),
    revoke_reason: row.revokeReason,
    allowed_actions: allowedOf({ revoke: mayRevoke(actor) && !row.revokedAt }),
  };
}
