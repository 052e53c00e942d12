import type { ProofMethod } from "@ronda/contract";
import { isNull } from "drizzle-orm";
import {
  index,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";

const ofCompany = () =>
  uuid()
    .notNull()
    .references(() => companies.id);

/** Several companies may claim one name, each with its own token. */
export const domains = pgTable(
  "domains",
  {
    id: id(),
    companyId: ofCompany(),
    name: text().notNull(),
    token: text().notNull(),
    /** Null before it is proved, and after the proof has lapsed. */
    method: text().$type<ProofMethod>(),
    /** When the proof was last seen. */
    confirmedAt: time(),
    createdAt: time().notNull(),
  },
  (table) => [unique().on(table.companyId, table.name)],
);
export type DomainRow = typeof domains.$inferSelect;

/** A row is never deleted: it is the record of who allowed a scan. */
export const addressRanges = pgTable(
  "address_ranges",
  {
    id: id(),
    companyId: ofCompany(),
    /** A CIDR block in its shortest form. */
    range: text().notNull(),
    reason: text().notNull(),
    approverId: uuid()
      .notNull()
      .references(() => users.id),
    approvedAt: time().notNull(),
    revokerId: uuid().references(() => users.id),
    revokedAt: time(),
    revocationReason: text(),
  },
  (table) => [
    index().on(table.companyId),
    uniqueIndex()
      .on(table.companyId, table.range)
      .where(isNull(table.revokedAt)),
  ],
);
export type RangeRow = typeof addressRanges.$inferSelect;
