import { splitReceived, sum } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import type { Context } from "../../platform/context";
import { PLATFORM } from "../ledger/accounts";
import { balanceOf, programFunds } from "../ledger/ledger.queries";
import { account, walletLines } from "../ledger/lines";
import { postEntry } from "../ledger/post-entry";
import { requireAtMost, requireNothingOwed } from "../ledger/refusals";
import { isGone } from "../ledger/settle-finding";
import { notifyAll } from "../notifications/notify";
import { treasurersOf } from "../notifications/payments";
import { programs } from "../programs/programs.table";
import { completeTopUp } from "../top-ups/complete-top-up";
import { findTopUp } from "../top-ups/top-up-records";
import type { OrderRow } from "./orders.table";

function accountOf({ companyId, guardianId }: OrderRow) {
  return companyId
    ? account("funds", companyId)
    : account("wallet", guardianId ?? "");
}

const signedAmountOf = ({ direction, amount }: OrderRow) =>
  direction === "credit" ? amount : -amount;

export const aboutOrder = ({ id, reference }: OrderRow) =>
  ({ payment: { type: "order", id, reference } }) as const;

/** What it adds to its holder's balance, and of an invoice's payment what goes elsewhere. */
async function changeBy(ctx: Context, actor: Actor, order: OrderRow) {
  const amount = signedAmountOf(order);
  if (!order.topUpId) return { change: amount, vat: 0, services: 0 };
  const invoice = await findTopUp(ctx, actor, order.topUpId);
  const earlier = invoice.received - (order.status === "posted" ? amount : 0);
  const [before, after] = [
    splitReceived(earlier, invoice),
    splitReceived(earlier + amount, invoice),
  ];
  return {
    change: after.funds - before.funds,
    vat: after.vat - before.vat,
    services: after.services - before.services,
  };
}

/**
 * Gives the change. Checked when an order is placed and again when it is posted,
 * since nothing is held between.
 */
export async function requireCovered(
  ctx: Context,
  actor: Actor,
  order: OrderRow,
) {
  const split = await changeBy(ctx, actor, order);
  const { change } = split;
  const { kind, ownerId } = accountOf(order);
  requireAtMost(-change, await balanceOf(ctx, kind, ownerId));
  if (order.kind === "refund")
    requireNothingOwed(await owedByCompany(ctx, ownerId));
  // Nobody could draw on a deleted account, so it can only have its debt written off.
  if (order.guardianId && (await isGone(ctx, ownerId))) {
    requireAtMost(change, 0 - (await balanceOf(ctx, "debt", ownerId)));
  }
  return split;
}

async function owedByCompany(ctx: Context, companyId: string) {
  const itsPrograms = ctx.db
    .select({ id: programs.id })
    .from(programs)
    .where(eq(programs.companyId, companyId));
  return sum(
    [...(await programFunds(ctx, itsPrograms)).values()].map(
      ({ owed }) => owed,
    ),
  );
}

/** Call it under `withBooks`, once the order's status is `posted`. */
export async function postOrder(ctx: Context, actor: Actor, order: OrderRow) {
  const { id, kind, reference, note, companyId, topUpId } = order;
  const { change, vat, services } = await requireCovered(ctx, actor, order);
  const holder = accountOf(order);
  const other = account(
    order.source === "bank" ? "bank" : "adjustments",
    PLATFORM,
  );
  const lines = [
    { ...other, amount: -signedAmountOf(order) },
    { ...account("vat", PLATFORM), amount: vat },
    { ...account("services", PLATFORM), amount: services },
    ...(companyId
      ? [{ ...holder, amount: change }]
      : await walletLines(ctx, change, holder.ownerId)),
  ];
  const sourceId = (kind === "top_up" && topUpId) || id;
  await postEntry(ctx, actor, { kind, sourceId, reference, note, lines });
  await auditOrder(ctx, actor, `funds.${kind}`, order);
  if (kind === "top_up") return completeTopUp(ctx, actor, sourceId, change);

  const readers = companyId
    ? await treasurersOf(ctx, companyId)
    : [{ id: holder.ownerId }];
  await notifyAll(ctx, aboutOrder(order), readers, {
    type: "order_posted",
    kind,
    amount: kind === "refund" ? order.amount : change + services,
  });
}

export function auditOrder(
  ctx: Context,
  actor: Actor,
  action: AuditAction,
  order: OrderRow,
) {
  return audit(ctx, actor, {
    action,
    subjectId: accountOf(order).ownerId,
    companyId: order.status === "posted" ? order.companyId : null,
    details: { amount: signedAmountOf(order), reference: order.reference },
  });
}
