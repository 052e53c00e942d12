import type { grantCredit as endpoint, InputOf } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { conflict, invalid } from "../../platform/errors";
import { findCompany } from "../companies/company-records";
import { creditOf } from "./credit.queries";
import { creditEntries } from "./credit.table";

type Entry = Omit<typeof creditEntries.$inferInsert, "createdAt">;

/** Waits for whoever else is changing it. */
async function lockCredit(ctx: Context, companyId: string, programId?: string) {
  await takeTurn(ctx.db, `credit ${companyId}`);
  return creditOf(ctx, companyId, programId);
}

/** Gives the new balance. */
export function grantCredit(
  ctx: Context,
  actor: Actor,
  id: string,
  { days, note }: InputOf<typeof endpoint>["body"],
) {
  return ctx.db.transaction(async () => {
    const { id: companyId } = await findCompany(ctx, actor, id);
    const { balance } = await lockCredit(ctx, companyId);
    if (balance + days < 0) {
      throw invalid("days", {
        en: `The company's unused credit is ${balance}.`,
        id: `Kredit perusahaan yang belum terpakai tinggal ${balance}.`,
      });
    }
    await record(ctx, actor, {
      companyId,
      kind: days > 0 ? "grant" : "correction",
      days,
      note,
    });
    return balance + days;
  });
}

export async function requireCredit(
  ctx: Context,
  companyId: string,
  days: number,
): Promise<void> {
  const { balance } = await lockCredit(ctx, companyId);
  if (days <= balance) return;
  throw conflict("no_credit", {
    en: `Not enough credit. Days needed: ${days}. Days left: ${balance}. Staff grant more.`,
    id: `Kredit tidak cukup: perlu ${days} hari, tersisa ${balance} hari. Kredit tambahan diberikan oleh staf.`,
  });
}

/** Draws or returns the difference, so that the program has used `total` days. */
export async function drawCredit(
  ctx: Context,
  actor: Actor,
  { id: programId, companyId }: { id: string; companyId: string },
  total: number,
): Promise<void> {
  const days = (await lockCredit(ctx, companyId, programId)).drawn - total;
  if (!days) return;
  await requireCredit(ctx, companyId, -days);
  await record(ctx, actor, {
    companyId,
    programId,
    kind: days < 0 ? "draw" : "return",
    days,
  });
}

async function record(ctx: Context, actor: Actor, entry: Entry) {
  const { companyId, programId, days, note } = entry;
  await ctx.db.insert(creditEntries).values({ ...entry, createdAt: ctx.now() });
  await audit(ctx, actor, {
    action: "program.credit_changed",
    subjectId: programId ?? companyId,
    companyId,
    details: {
      reason: note ?? undefined,
      changes: [namedFact({ en: "Days", id: "Hari" }, String(days))],
    },
  });
}
