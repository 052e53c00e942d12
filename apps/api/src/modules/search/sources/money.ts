import { listOrders, listTopUps, listWithdrawals } from "@ronda/contract";
import {
  audienceOf,
  ORDER_STATUS_LABELS,
  orderPath,
  TOP_UP_STATUS_LABELS,
  topUpPath,
  WITHDRAWAL_STATUS_LABELS,
  withdrawalPath,
} from "@ronda/domain";
import { selectOrders } from "../../orders/orders.queries";
import { orders } from "../../orders/orders.table";
import { selectTopUps } from "../../top-ups/top-up-records";
import { topUps } from "../../top-ups/top-ups.table";
import { selectWithdrawals } from "../../withdrawals/withdrawal-records";
import { withdrawals } from "../../withdrawals/withdrawals.table";
import type { Source } from "../source";

const invoice: Source = {
  list: listTopUps,
  reference: { prefixes: ["INV"], column: topUps.number },
  async read({ ctx, actor }, condition) {
    const rows = await selectTopUps(ctx, actor, condition).limit(1);
    return rows.map(({ id, number, status, companyName }) => ({
      _id: id,
      title: number,
      details: [TOP_UP_STATUS_LABELS[status][actor.language], companyName],
      path: topUpPath(audienceOf(actor.role), id),
    }));
  },
};

const withdrawal: Source = {
  list: listWithdrawals,
  reference: { prefixes: ["WD"], column: withdrawals.reference },
  async read({ ctx, actor }, condition) {
    const rows = await selectWithdrawals(ctx, actor, condition).limit(1);
    return rows.map(({ id, reference, status, holderName }) => ({
      _id: id,
      title: reference,
      details: [WITHDRAWAL_STATUS_LABELS[status][actor.language], holderName],
      path: withdrawalPath(audienceOf(actor.role), id),
    }));
  },
};

const order: Source = {
  list: listOrders,
  reference: { prefixes: ["ADJ", "RF"], column: orders.reference },
  async read({ ctx, actor }, condition) {
    const rows = await selectOrders(ctx, actor, condition).limit(1);
    return rows.map(({ order: { id, reference }, status, holderName }) => ({
      _id: id,
      title: reference,
      details: [ORDER_STATUS_LABELS[status][actor.language], holderName],
      path: orderPath("internal", id),
    }));
  },
};

export const MONEY_SOURCES = { invoice, withdrawal, order };
