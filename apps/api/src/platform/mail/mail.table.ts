import type { MailStatus } from "@ronda/contract";
import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { id, sequence, time } from "../database/columns";

export const mails = pgTable(
  "mails",
  {
    id: id(),
    sequence: sequence(),
    recipient: text().notNull(),
    subject: text().notNull(),
    /** A link in it can open an account. Erased once it is sent. */
    sealedBody: text(),
    status: text().$type<MailStatus>().notNull(),
    attempts: integer().notNull().default(0),
    error: text(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.createdAt), index().on(table.recipient)],
);
