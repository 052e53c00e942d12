import type { MemberStatus } from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  check,
  index,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { amount, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { programs, programVersions } from "../programs/programs.table";

export const programMembers = pgTable(
  "program_members",
  {
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    status: text().$type<MemberStatus>().notNull(),
    /** What an assessment pays them when it is completed, and who offered that. */
    fee: amount().notNull().default(0),
    offeredById: uuid().references(() => users.id),
    createdAt: time().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.programId, table.userId] }),
    index().on(table.userId),
    check("program_members_fee", sql`fee >= 0`),
  ],
);

/** Append-only: it outlasts the membership. */
export const confidentialityAcceptances = pgTable(
  "confidentiality_acceptances",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    digest: text().notNull(),
    versionId: uuid()
      .notNull()
      .references(() => programVersions.id),
    createdAt: time().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.programId, table.digest] }),
  ],
);
