import { IMPERSONATION_SECONDS } from "@ronda/contract";
import {
  foreignKey,
  index,
  integer,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { addSeconds } from "../../platform/time";
import { users } from "../accounts/accounts.table";

/** Ending a session deletes its row, which every request looks for. */
export const sessions = pgTable(
  "sessions",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    impersonatorId: uuid().references(() => users.id),
    /** The staff session that an impersonation began in, and ends with. */
    parentId: uuid(),
    ip: text(),
    userAgent: text(),
    /** How often its refresh token has been replaced. */
    generation: integer().notNull().default(0),
    rotatedAt: time().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.userId),
    index().on(table.parentId),
    foreignKey({
      columns: [table.parentId],
      foreignColumns: [table.id],
    }).onDelete("cascade"),
  ],
);

export type Session = typeof sessions.$inferSelect;

export function endOfImpersonation({
  createdAt,
}: Pick<Session, "createdAt">): Date {
  return addSeconds(createdAt, IMPERSONATION_SECONDS);
}

export const signInFailures = pgTable("sign_in_failures", {
  /** A hash of what is counted: an e-mail address, a network address or both. */
  key: text().primaryKey(),
  count: integer().notNull(),
  lastAt: time().notNull(),
});
