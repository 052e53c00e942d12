import type { AlertCategory } from "@ronda/domain";
import { integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { time } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";

/** Events by where they came from. It holds no address. */
export const originTallies = pgTable(
  "origin_tallies",
  {
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    hour: time().notNull(),
    country: text().notNull(),
    category: text().$type<AlertCategory>().notNull(),
    count: integer().notNull(),
  },
  ({ companyId, hour, country, category }) => [
    primaryKey({ columns: [companyId, hour, country, category] }),
  ],
);
