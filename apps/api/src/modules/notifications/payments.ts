import {
  ADMIN_ROLES,
  orderPath,
  topUpPath,
  withdrawalPath,
} from "@ronda/domain";
import { eq, inArray, sql } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import type { Db } from "../../platform/database/db";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { visibleOrders } from "../orders/orders.policy";
import { orders } from "../orders/orders.table";
import { visibleTopUps } from "../top-ups/top-ups.policy";
import { topUps } from "../top-ups/top-ups.table";
import { visibleWithdrawals } from "../withdrawals/withdrawals.policy";
import { withdrawals } from "../withdrawals/withdrawals.table";

export const PAYMENT_PATHS = {
  withdraw: withdrawalPath,
  topup: topUpPath,
  order: orderPath,
};

export interface Payment {
  type: keyof typeof PAYMENT_PATHS;
  id: string;
  reference: string;
}

/** The records of all three kinds that the actor may see, as one table. */
export function visiblePayments(db: Db, actor: Actor) {
  const kind = (type: Payment["type"]) =>
    sql<Payment["type"]>`${type}::text`.as("payment_type");
  return db
    .select({
      type: kind("withdraw"),
      id: withdrawals.id,
      reference: withdrawals.reference,
    })
    .from(withdrawals)
    .where(visibleWithdrawals(actor))
    .unionAll(
      db
        .select({
          type: kind("topup"),
          id: topUps.id,
          reference: topUps.number,
        })
        .from(topUps)
        .where(visibleTopUps(actor)),
    )
    .unionAll(
      db
        .select({
          type: kind("order"),
          id: orders.id,
          reference: orders.reference,
        })
        .from(orders)
        .where(visibleOrders(actor)),
    )
    .as("payments");
}

/** Finance, but for whoever acted. Where that leaves nobody, the admins. */
export async function otherOfficers(ctx: Context, actor: Actor) {
  const others = async (roles: readonly Actor["role"][]) =>
    (await actorsWhere(ctx, inArray(users.role, roles))).filter(
      ({ id }) => id !== actor.id,
    );
  const finance = await others(["finance"]);
  return finance.length ? finance : others(ADMIN_ROLES);
}

/** The members of a company who may see its money. */
export async function treasurersOf(ctx: Context, companyId: string) {
  const members = await actorsWhere(ctx, eq(users.companyId, companyId));
  return members.filter((member) => can(member, "wallet:read"));
}
