import type { TokenScope } from "@ronda/domain";
import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";

/** Revoking a token deletes its row, which every request looks for. */
export const apiTokens = pgTable(
  "api_tokens",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    scopes: text().array().$type<TokenScope[]>().notNull(),
    digest: text().notNull().unique(),
    /** The secret's last characters, to tell tokens apart by. */
    hint: text().notNull(),
    createdAt: time().notNull(),
    expiresAt: time().notNull(),
    lastUsedAt: time(),
  },
  (table) => [index().on(table.userId)],
);
export type ApiTokenRow = typeof apiTokens.$inferSelect;
