import { integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";

export const secondFactors = pgTable("second_factors", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  sealedSecret: text().notNull(),
  /** Null while it is being set up. */
  enabledAt: time(),
  /** The 30-second step of the last code used, so that none works twice. */
  lastStep: integer().notNull().default(0),
  recoveryDigests: text().array().notNull().default([]),
});
