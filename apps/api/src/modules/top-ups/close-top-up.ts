import type { InputOf, recordPayment as endpoint } from "@ronda/contract";
import { and, eq, ne, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, taken } from "../../platform/errors";
import { withBooks } from "../ledger/post-entry";
import { orders } from "../orders/orders.table";
import { placeOrder } from "../orders/place-order";
import { findTopUp, type TopUpRecord } from "./top-up-records";
import { topUps } from "./top-ups.table";

async function findUnpaid(ctx: Context, actor: Actor, id: string) {
  const topUp = await findTopUp(ctx, actor, id);
  if (!topUp.order) return topUp;
  throw conflict("already_paid", {
    en: "A payment has already been recorded for this invoice.",
    id: "Pembayaran untuk faktur ini sudah dicatat.",
  });
}

export function cancelTopUp(ctx: Context, actor: Actor, id: string) {
  return withBooks(ctx, async () => {
    const topUp = await findUnpaid(ctx, actor, id);
    if (topUp.status === "cancelled") return;
    if (topUp.price) {
      throw conflict("engagement_invoice", {
        en: "This invoice is for an assessment, and is cancelled with it, by staff.",
        id: "Faktur ini untuk sebuah asesmen, dan dibatalkan bersama asesmennya oleh staf.",
      });
    }
    await voidInvoice(ctx, actor, topUp);
  });
}

export async function voidInvoice(
  ctx: Context,
  actor: Actor,
  { id, companyId, amount, number }: TopUpRecord,
) {
  await ctx.db
    .update(topUps)
    .set({ status: "cancelled" })
    .where(eq(topUps.id, id));
  await audit(ctx, actor, {
    action: "funds.top_up_cancelled",
    subjectId: companyId,
    companyId,
    details: { amount, reference: number },
  });
}

/** On a cancelled invoice too: money that has arrived must be in the books. */
export function recordPayment(
  ctx: Context,
  actor: Actor,
  id: string,
  { amount, transfer_reference }: InputOf<typeof endpoint>["body"],
) {
  return withBooks(ctx, async () => {
    const { companyId, number } = await findUnpaid(ctx, actor, id);
    await requireNewTransfer(ctx, amount, transfer_reference);
    return placeOrder(ctx, actor, {
      kind: "top_up",
      reference: number,
      topUpId: id,
      companyId,
      amount,
      direction: "credit",
      source: "bank",
      note: transfer_reference,
    });
  });
}

/** An invoice that was cancelled and issued again would else take one transfer twice. */
async function requireNewTransfer(
  ctx: Context,
  amount: number,
  reference: string,
) {
  const [same] = await ctx.db
    .select({ invoice: orders.reference })
    .from(orders)
    .where(
      and(
        eq(orders.kind, "top_up"),
        ne(orders.status, "declined"),
        eq(orders.amount, amount),
        sql`lower(${orders.note}) = lower(${reference})`,
      ),
    );
  if (!same) return;
  throw taken("transfer_reference", {
    en: `This transfer is already recorded, for ${same.invoice}.`,
    id: `Transfer ini sudah dicatat untuk ${same.invoice}.`,
  });
}
