import type { OrderStatus } from "@ronda/domain";
import { and, eq, getTableColumns, ne, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { companies } from "../accounts/accounts.table";
import { quotes } from "../engagements/engagements.table";
import { orders } from "../orders/orders.table";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";
import { visibleTopUps } from "./top-ups.policy";
import { topUps } from "./top-ups.table";

const ofItsOrders = <Value>(value: SQL, status: OrderStatus) =>
  sql<Value>`(select ${value} from money_orders where top_up_id = ${topUps.id} and status = ${status})`;

const received = ofItsOrders(
  sql`coalesce(sum(case direction when 'credit' then amount else -amount end), 0)`,
  "posted",
).mapWith(Number);

const isForStandingEngagement = sql`${topUps.id} in (select invoice_id from quotes q join programs p on p.id = q.program_id where not p.is_cancelled)`;

export const unpaid = sql`case
  when ${isForStandingEngagement} then greatest(${topUps.total} - ${received}, 0)
  when ${eq(topUps.status, "requested")} then ${topUps.total}
  else 0 end`.mapWith(Number);

export const isUnpaid = sql`${unpaid} > 0`;

/** Each with the order that records its payment, if there is one. */
export function selectTopUps(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      ...getTableColumns(topUps),
      companyName: companies.name,
      programName: programVersions.name,
      /** Of the engagement that it bills: 0 once that is cancelled. Null for funds. */
      price:
        sql`case when ${programs.isCancelled} then 0 else ${quotes.amount} end`.mapWith(
          Number,
        ) as SQL<number | null>,
      order: getTableColumns(orders),
      received,
      unpaid,
      pendingOrderId: ofItsOrders<string | null>(sql`id`, "pending"),
    })
    .from(topUps)
    .innerJoin(companies, eq(companies.id, topUps.companyId))
    .leftJoin(programs, eq(programs.id, topUps.programId))
    .leftJoin(programVersions, versionInForce)
    .leftJoin(quotes, eq(quotes.invoiceId, topUps.id))
    .leftJoin(
      orders,
      and(
        eq(orders.topUpId, topUps.id),
        eq(orders.kind, "top_up"),
        ne(orders.status, "declined"),
      ),
    )
    .where(and(visibleTopUps(actor), condition));
}

export type TopUpRecord = Awaited<ReturnType<typeof selectTopUps>>[number];

export async function findTopUp(ctx: Context, actor: Actor, id: string) {
  const [topUp] = await selectTopUps(ctx, actor, eq(topUps.id, id));
  if (!topUp) throw notFound();
  return topUp;
}

export const aboutTopUp = ({ id, number }: { id: string; number: string }) =>
  ({ payment: { type: "topup", id, reference: number } }) as const;
