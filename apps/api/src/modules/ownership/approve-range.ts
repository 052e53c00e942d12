import { and, eq, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notFound, stale, taken } from "../../platform/errors";
import { findCompany } from "../companies/company-records";
import { readRange } from "./address-range";
import { addressRanges as ranges } from "./ownership.table";

export function approveRange(
  ctx: Context,
  actor: Actor,
  companyId: string,
  { range, reason }: { range: string; reason: string },
): Promise<string> {
  return ctx.db.transaction(async () => {
    await findCompany(ctx, actor, companyId);
    const [row] = await ctx.db
      .insert(ranges)
      .values({
        companyId,
        range: readRange(range),
        reason,
        approverId: actor.id,
        approvedAt: ctx.now(),
      })
      .onConflictDoNothing()
      .returning();
    if (!row) {
      throw taken("range", {
        en: "This range is already approved for the company.",
        id: "Rentang ini sudah disetujui untuk perusahaan tersebut.",
      });
    }
    await audit(ctx, actor, {
      action: "scan.range_approved",
      subjectId: row.id,
      companyId,
      details: { range: row.range },
    });
    return row.id;
  });
}

export function revokeRange(
  ctx: Context,
  actor: Actor,
  id: string,
  reason: string,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const isIt = eq(ranges.id, id);
    const [row] = await ctx.db
      .update(ranges)
      .set({
        revokerId: actor.id,
        revokedAt: ctx.now(),
        revocationReason: reason,
      })
      .where(and(isIt, isNull(ranges.revokedAt)))
      .returning();
    if (!row) throw (await ctx.db.$count(ranges, isIt)) ? stale() : notFound();
    const { companyId } = row;
    await audit(ctx, actor, {
      action: "scan.range_revoked",
      subjectId: id,
      companyId,
      details: { range: row.range },
    });
  });
}
