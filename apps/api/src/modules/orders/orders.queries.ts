import type { InputOf, listOrders, MoneyOrder } from "@ronda/contract";
import { and, eq, inArray, or, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { namedColumns } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import { topUps } from "../top-ups/top-ups.table";
import {
  allowedOrderActions,
  orderStatus,
  visibleOrders,
} from "./orders.policy";
import { orders } from "./orders.table";

const requesters = alias(users, "requesters");
const deciders = alias(users, "deciders");
const holderName = sql<string>`coalesce(${companies.name}, ${users.fullName})`;

export function selectOrders(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      order: orders,
      status: orderStatus,
      holderName,
      topUp: { _id: topUps.id, number: topUps.number, total: topUps.total },
      requester: namedColumns(requesters),
      decider: namedColumns(deciders),
    })
    .from(orders)
    .innerJoin(requesters, eq(requesters.id, orders.requesterId))
    .leftJoin(deciders, eq(deciders.id, orders.deciderId))
    .leftJoin(companies, eq(companies.id, orders.companyId))
    .leftJoin(users, eq(users.id, orders.guardianId))
    .leftJoin(topUps, eq(topUps.id, orders.topUpId))
    .where(and(visibleOrders(actor), condition));
}

export async function findOrder(ctx: Context, actor: Actor, id: string) {
  const [row] = await selectOrders(ctx, actor, eq(orders.id, id));
  if (!row) throw notFound();
  return row;
}

export async function orderInFull(ctx: Context, actor: Actor, id: string) {
  return { order: present(actor, await findOrder(ctx, actor, id)) };
}

export async function orderList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listOrders>["query"],
) {
  const { q, search } = query;
  const chosen = and(
    q.status && inArray(orderStatus, q.status),
    oneOf(orders.kind, q.kind),
    or(oneOf(orders.companyId, q.holder), oneOf(orders.guardianId, q.holder)),
    matching(search, orders.reference, orders.note, holderName),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectOrders(ctx, actor, chosen).$dynamic(),
    sorts: {
      id: orders.id,
      created_at: orders.createdAt,
      amount: orders.amount,
    },
    unique: orders.sequence,
  });
  return { ...facts, order: rows.map((row) => present(actor, row)) };
}

function present(
  actor: Actor,
  row: Awaited<ReturnType<typeof findOrder>>,
): MoneyOrder {
  const { order, status } = row;
  const { id, reference, kind, amount, direction, source, note } = order;
  return {
    _id: id,
    reference,
    kind,
    status,
    holder: {
      _id: order.companyId ?? order.guardianId ?? "",
      name: row.holderName,
      type: order.companyId ? "company" : "guardian",
    },
    amount,
    direction,
    source,
    note,
    top_up: row.topUp,
    requested_by: row.requester,
    created_at: order.createdAt.toISOString(),
    decided_by: row.decider,
    decided_at: order.decidedAt?.toISOString() ?? null,
    decline_reason: order.declineReason,
    transfer_reference: order.transferReference,
    allowed_actions: allowedOrderActions(actor, row),
  };
}
