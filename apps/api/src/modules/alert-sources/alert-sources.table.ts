import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";

export const alertSources = pgTable(
  "alert_sources",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    name: text().notNull(),
    /** For its times that name none. */
    timeZone: text().notNull().default("Asia/Jakarta"),
    /** Null once its key is revoked. */
    keyDigest: text().unique(),
    /** The key's last characters, to tell keys apart by. */
    keyHint: text(),
    createdAt: time().notNull(),
    lastReceivedAt: time(),
  },
  (table) => [index().on(table.companyId)],
);
export type AlertSourceRow = typeof alertSources.$inferSelect;
