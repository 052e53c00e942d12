import {
  listOrders,
  listTopUps,
  listWithdrawals,
  type QueueHead,
} from "@ronda/contract";
import {
  FINANCE_QUEUES as QUEUES,
  formatRupiah,
  orderPath,
  topUpPath,
  withdrawalPath,
  type FinanceQueue,
  type ListFilters,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { orderList } from "../orders/orders.queries";
import { topUpList } from "../top-ups/top-ups.queries";
import { withdrawalList } from "../withdrawals/withdrawals.queries";
import { firstOf, headOf } from "./heads";

export async function moneyQueues(
  ctx: Context,
  actor: Actor,
): Promise<Record<FinanceQueue, QueueHead>> {
  return {
    top_ups: await topUps(ctx, actor),
    orders: await orders(ctx, actor, QUEUES.orders),
    refunds: await orders(ctx, actor, QUEUES.refunds),
    requested: await withdrawals(ctx, actor, QUEUES.requested),
    approved: await withdrawals(ctx, actor, QUEUES.approved),
    processing: await withdrawals(ctx, actor, QUEUES.processing),
  };
}

const titleOf = (amount: number, name: string) =>
  `${formatRupiah(amount)} · ${name}`;

async function topUps(ctx: Context, actor: Actor) {
  const query = firstOf(listTopUps, QUEUES.top_ups, "created_at");
  const { count, topup } = await topUpList(ctx, actor, query);
  return headOf(count, topup, (row) => ({
    title: titleOf(row.total, row.company.name),
    at: row.created_at,
    path: topUpPath("internal", row._id),
  }));
}

async function orders(ctx: Context, actor: Actor, filters: ListFilters) {
  const query = firstOf(listOrders, filters, "created_at");
  const { count, order } = await orderList(ctx, actor, query);
  return headOf(count, order, (row) => ({
    title: titleOf(row.amount, row.holder.name),
    at: row.created_at,
    path: orderPath("internal", row._id),
  }));
}

async function withdrawals(ctx: Context, actor: Actor, filters: ListFilters) {
  const query = firstOf(listWithdrawals, filters, "created_at");
  const { count, withdraw } = await withdrawalList(ctx, actor, query);
  return headOf(count, withdraw, (row) => ({
    title: titleOf(row.amount, row.review?.verified_name || row.reference),
    at: row.created_at,
    path: withdrawalPath("internal", row._id),
  }));
}
