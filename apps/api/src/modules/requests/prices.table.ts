import type { PriceTable } from "@ronda/domain";
import { sql } from "drizzle-orm";
import { boolean, check, integer, jsonb, pgTable } from "drizzle-orm/pg-core";

/** One row. */
export const prices = pgTable(
  "prices",
  {
    id: boolean().primaryKey().default(true),
    services: jsonb().$type<PriceTable>().notNull(),
    isPublished: boolean().notNull().default(false),
    /** How many times it has been saved. */
    revision: integer().notNull().default(0),
  },
  () => [check("prices_one_row", sql`id`)],
);
