import { MAX_LISTED_ALERTS } from "@ronda/contract";
import { asc, count, desc, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { pageFacts, spanOf } from "../../platform/database/lists";
import { chosenAlerts, type AlertQuery } from "./alerts.filters";
import { alertsOf } from "./alerts.queries";
import { alerts } from "./alerts.table";

const SORTED = {
  id: alerts.id,
  lastSeenAt: alerts.lastSeenAt,
  createdAt: alerts.createdAt,
  severityRank: alerts.severityRank,
  count: alerts.count,
};
type Sorted = keyof typeof SORTED;

const SORTS: Record<AlertQuery["sort"]["field"], Sorted[]> = {
  last_seen_at: ["lastSeenAt", "id"],
  created_at: ["createdAt", "id"],
  severity: ["severityRank", "lastSeenAt", "id"],
  count: ["count", "lastSeenAt", "id"],
  id: ["id"],
};

interface Slice {
  where: SQL | undefined;
  orderOf(columns: Record<Sorted, SQLWrapper>): SQL[];
  offset: number;
  limit: number;
}

/**
 * A few matches are quickest found by a filter's index and then sorted; many,
 * by reading in an order's index until the page is full. Counting tells which.
 */
export async function listAlerts(
  ctx: Context,
  actor: Actor,
  query: AlertQuery,
) {
  const { limit, offset } = spanOf(query);
  const { sort } = query;
  const direction = sort.descending ? desc : asc;
  const slice: Slice = {
    where: chosenAlerts(actor, query),
    orderOf: (columns) =>
      SORTS[sort.field].map((key) => direction(columns[key])),
    offset: Math.min(offset, MAX_LISTED_ALERTS),
    limit: Math.max(0, Math.min(limit, MAX_LISTED_ALERTS - offset)),
  };

  const few = await sliceOfFew(ctx, slice);
  const isCapped = few.count > MAX_LISTED_ALERTS;
  const ids = isCapped ? await sliceOfMany(ctx, slice) : few.ids;
  const count = Math.min(few.count, MAX_LISTED_ALERTS);
  return {
    alert: await alertsOf(ctx, actor, ids),
    is_capped: isCapped,
    ...pageFacts(query, count),
  };
}

/** Its ids are right only if its count is within the cap. */
async function sliceOfFew(
  { db }: Context,
  { where, orderOf, offset, limit }: Slice,
) {
  const found = db
    .select(SORTED)
    .from(alerts)
    .where(where)
    .limit(MAX_LISTED_ALERTS + 1)
    .as("found");
  const all = sql`array_agg(${found.id} order by ${sql.join(orderOf(found), sql`, `)})`;
  const ids = sql<
    string[]
  >`coalesce((${all})[${offset + 1}:${offset + limit}], '{}')::text[]`;
  return single(await db.select({ count: count(), ids }).from(found));
}

async function sliceOfMany(
  { db }: Context,
  { where, orderOf, offset, limit }: Slice,
) {
  const rows = await db
    .select({ id: alerts.id })
    .from(alerts)
    .where(where)
    .orderBy(...orderOf(SORTED))
    .limit(limit)
    .offset(offset);
  return rows.map(({ id }) => id);
}
