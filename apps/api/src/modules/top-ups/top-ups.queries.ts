import type { InputOf, listTopUps, TopUp } from "@ronda/contract";
import { chargeWithin, isStaff, percentOf } from "@ronda/domain";
import { and } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import {
  holds,
  matching,
  oneOf,
  pageOf,
  within,
} from "../../platform/database/lists";
import { companies } from "../accounts/accounts.table";
import { movesFunds } from "../programs/programs.policy";
import {
  findTopUp,
  isUnpaid,
  selectTopUps,
  type TopUpRecord,
} from "./top-up-records";
import { topUps } from "./top-ups.table";

export async function topUpList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listTopUps>["query"],
) {
  const { q, search } = query;
  const chosen = and(
    oneOf(topUps.status, q.status),
    holds(isUnpaid, q.unpaid),
    oneOf(topUps.companyId, q.company),
    ...within(topUps.createdAt, q.created_from, q.created_to),
    matching(search, topUps.number, companies.name),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectTopUps(ctx, actor, chosen).$dynamic(),
    sorts: { id: topUps.id, created_at: topUps.createdAt, total: topUps.total },
    unique: topUps.sequence,
  });
  return { ...facts, topup: rows.map((row) => present(actor, row)) };
}

export async function topUpInFull(ctx: Context, actor: Actor, id: string) {
  return { topup: present(actor, await findTopUp(ctx, actor, id)) };
}

function present(actor: Actor, row: TopUpRecord): TopUp {
  const { order, programId, vatRate, received, pendingOrderId } = row;
  const isOfficer = isStaff(actor.role);
  return {
    _id: row.id,
    number: row.number,
    status: row.status,
    company: { _id: row.companyId, name: row.companyName },
    purpose: row.price === null ? "funds" : "engagement",
    program: programId ? { _id: programId, name: row.programName ?? "" } : null,
    amount: row.amount,
    vat_rate: percentOf(vatRate),
    vat: row.total - row.amount,
    total: row.total,
    unpaid: row.unpaid,
    buyer: row.buyer,
    seller: row.seller,
    transfer_instructions: row.transferInstructions,
    created_at: row.createdAt.toISOString(),
    due_at: row.dueAt.toISOString(),
    payment:
      order?.status === "posted"
        ? {
            amount: received,
            credited: received - chargeWithin(received, vatRate),
            transfer_reference: order.note,
            at: order.createdAt.toISOString(),
          }
        : null,
    is_being_confirmed: order?.status === "pending",
    pending_order: isOfficer ? pendingOrderId : null,
    allowed_actions: allowedOf({
      cancel:
        !order &&
        !row.price &&
        row.status === "requested" &&
        (isOfficer || movesFunds(actor)),
      record_payment: !order && isOfficer,
      correct_payment:
        row.status === "received" && !pendingOrderId && isOfficer,
    }),
  };
}
