import type { KycCheck } from "@ronda/contract";
import { desc, eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { sealed } from "../../platform/sealed";
import { kycChecks, type KycRow } from "./kyc.table";

export const identityNumbers = sealed("identity number");
export const identityDocuments = sealed("identity document");

/** Newest first. */
export function checksOf(ctx: Context, userId: string): Promise<KycRow[]> {
  return ctx.db
    .select()
    .from(kycChecks)
    .where(eq(kycChecks.userId, userId))
    .orderBy(desc(kycChecks.sequence));
}

export async function findCheck(ctx: Context, id: string): Promise<KycRow> {
  const [row] = await ctx.db
    .select()
    .from(kycChecks)
    .where(eq(kycChecks.id, id));
  if (!row) throw notFound();
  return row;
}

export async function presentCheck(
  ctx: Context,
  check: KycRow,
): Promise<KycCheck> {
  const number = await identityNumbers.open(ctx, check.sealedNumber);
  return {
    _id: check.id,
    status: check.status,
    document_type: check.documentType,
    legal_name: check.legalName,
    number_ending: number.slice(-4),
    reason: check.reason,
    submitted_at: check.submittedAt.toISOString(),
    decided_at: check.decidedAt?.toISOString() ?? null,
  };
}
