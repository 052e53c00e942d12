import { sql } from "drizzle-orm";
import { check, date, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { amount, time } from "../../platform/database/columns";
import { programs } from "../programs/programs.table";
import { topUps } from "../top-ups/top-ups.table";

/** An engagement's price. It is accepted once it has an invoice. */
export const quotes = pgTable(
  "quotes",
  {
    programId: uuid()
      .primaryKey()
      .references(() => programs.id),
    amount: amount().notNull(),
    /** In basis points. */
    vatRate: integer().notNull(),
    note: text().notNull(),
    validUntil: date().notNull(),
    sentAt: time().notNull(),
    invoiceId: uuid()
      .unique()
      .references(() => topUps.id),
  },
  () => [check("quotes_amount", sql`amount > 0`)],
);
