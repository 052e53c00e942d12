import type { TestKind } from "@ronda/domain";
import { sql } from "drizzle-orm";
import { check, date, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, jsonText, time } from "../../platform/database/columns";
import { programs } from "../programs/programs.table";

/** Each as it was issued: later changes to the company or program do not reach it. */
export const certificates = pgTable(
  "certificates",
  {
    id: id(),
    number: text().notNull().unique(),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    name: text().notNull(),
    kind: text().$type<TestKind>().notNull(),
    holder: text().notNull(),
    engagement: text().notNull(),
    methodology: text().notNull(),
    targets: jsonText<string[]>().notNull(),
    issuer: text().notNull(),
    testedFrom: time().notNull(),
    testedTo: time().notNull(),
    issuedAt: time().notNull(),
    /** Its last day, in Jakarta. */
    validUntil: date().notNull(),
    revokedAt: time(),
    revokeReason: text(),
  },
  (table) => [
    index().on(table.programId),
    check(
      "certificates_revoked_with_reason",
      sql`(revoked_at is null) = (revoke_reason is null)`,
    ),
  ],
);
