import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { time } from "./database/columns";

export const rateLimits = pgTable("rate_limits", {
  /** A hash of what is counted, and for whom. */
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: time().notNull(),
});
