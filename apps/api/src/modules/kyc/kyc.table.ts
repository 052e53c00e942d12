import type { KycCheck } from "@ronda/contract";
import type { KycDocument } from "@ronda/domain";
import { sql } from "drizzle-orm";
import { index, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { id, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";

/** The document is in storage under the id, sealed, unless it was refused. */
export const kycChecks = pgTable(
  "kyc_checks",
  {
    id: id(),
    sequence: sequence(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    status: text().$type<KycCheck["status"]>().notNull(),
    documentType: text().$type<KycDocument>().notNull(),
    contentType: text().notNull(),
    legalName: text().notNull(),
    sealedNumber: text().notNull(),
    /** A keyed hash of the number, to find it on other accounts. */
    fingerprint: text().notNull(),
    reason: text(),
    submittedAt: time().notNull(),
    decidedAt: time(),
  },
  (table) => [
    index().on(table.userId),
    index().on(table.fingerprint),
    uniqueIndex("kyc_checks_one_standing")
      .on(table.userId)
      .where(sql`status <> 'refused'`),
  ],
);

export type KycRow = typeof kycChecks.$inferSelect;
