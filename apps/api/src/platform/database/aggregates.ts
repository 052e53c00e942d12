import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { EVERYTHING } from "./lists";

export function countWhere(condition: SQLWrapper = EVERYTHING): SQL<number> {
  return sql`count(*) filter (where ${condition})`.mapWith(Number);
}

export function sumWhere(
  column: SQLWrapper,
  condition: SQLWrapper = EVERYTHING,
): SQL<number> {
  return sql`coalesce(sum(${column}) filter (where ${condition}), 0)`.mapWith(
    Number,
  );
}
