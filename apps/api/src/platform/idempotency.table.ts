import { pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { jsonText, time } from "./database/columns";

export const idempotencyKeys = pgTable(
  "idempotency_keys",
  {
    userId: uuid().notNull(),
    key: text().notNull(),
    requestHash: text().notNull(),
    result: jsonText<unknown>(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key] })],
);
