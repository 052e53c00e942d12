import type { PageFacts, PageQuery } from "@ronda/contract";
import {
  asc,
  desc,
  gte,
  inArray,
  lte,
  or,
  sql,
  type Column,
  type SQLWrapper,
} from "drizzle-orm";
import type { PgSelect } from "drizzle-orm/pg-core";
import type { Db } from "./db";

export const EVERYTHING = sql`true`;
export const NOTHING = sql`false`;

/** A filter of `q` on one column. Like those below, undefined when unset. */
export function oneOf(column: Column, values: readonly unknown[] | undefined) {
  return values && inArray(column, [...values]);
}

export function holds(condition: SQLWrapper, values: boolean[] | undefined) {
  // Compared with `= true`, a subquery would not be planned as a join.
  const when = (is: boolean) =>
    is ? sql`(${condition})` : sql`not (${condition})`;
  return values && or(...values.map(when));
}

export function within(column: SQLWrapper, from: Date[] = [], to: Date[] = []) {
  return [
    or(...from.map((time) => gte(sql`${column}`, time.toISOString()))),
    or(...to.map((time) => lte(sql`${column}`, time.toISOString()))),
  ];
}

/** `%` and `_` in the search are ordinary characters. */
export function matching(search: string | undefined, ...columns: SQLWrapper[]) {
  if (!search) return undefined;
  const pattern = `%${search.replace(/[\\%_]/g, "\\$&")}%`;
  return or(...columns.map((column) => sql`${column} ilike ${pattern}`));
}

export function countOf(db: Db, select: SQLWrapper): Promise<number> {
  return db.$count(sql`(${select.getSQL()}) as counted`);
}

interface List<Select, Field extends string> {
  /** Filtered, and neither sorted nor limited. */
  select: Select;
  sorts: Record<Field, SQLWrapper>;
  /** Breaks ties, so that no row is on two pages or on none. */
  unique: Column;
}

/** One page of a list. The count comes from the very same query, unless the page shows it. */
export async function pageOf<Select extends PgSelect, Field extends string>(
  db: Db,
  query: PageQuery & { sort: { field: Field; descending: boolean } },
  { select, sorts, unique }: List<Select, NoInfer<Field>>,
): Promise<PageFacts & { rows: Awaited<Select> }> {
  const { limit, offset } = spanOf(query);
  const { sort } = query;
  const direction = sort.descending ? desc : asc;
  const whole = select.getSQL();
  const rows = await select
    .orderBy(direction(sorts[sort.field]), direction(unique))
    .limit(limit)
    .offset(offset);
  const isLast = rows.length < limit && (rows.length > 0 || offset === 0);
  const count = isLast ? offset + rows.length : await countOf(db, whole);
  return { rows: rows as Awaited<Select>, ...pageFacts(query, count) };
}

type Paging = Pick<PageQuery, "page" | "limit" | "offset">;

export function spanOf({ page, limit, offset = (page - 1) * limit }: Paging) {
  return { limit, offset };
}

export function pageFacts(query: Paging, count: number): PageFacts {
  const { limit, offset } = spanOf(query);
  return {
    count,
    page: Math.floor(offset / limit) + 1,
    totalPage: Math.ceil(count / limit),
  };
}
