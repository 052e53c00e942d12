import { sql } from "drizzle-orm";

/** Each unit's total over the whole ledger, which must be 0. */
export async function unbalancedUnits({ ctx }) {
  const { rows } = await ctx.db.execute(sql`
    select unit from ledger_lines join ledger_accounts using (owner_id, kind)
    group by unit having sum(amount) <> 0`);
  return rows;
}
