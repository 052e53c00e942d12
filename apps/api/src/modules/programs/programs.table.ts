import type {
  AssetType,
  MemberStatus,
  ProgramStatus,
  ProgramType,
  SeverityBand,
  Triager,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import {
  amount,
  id,
  richText,
  score,
  time,
} from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";

export const assets = pgTable(
  "assets",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    name: text().notNull(),
    assetType: text().$type<AssetType>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [unique().on(table.companyId, table.assetType, table.name)],
);

export const programs = pgTable(
  "programs",
  {
    id: id(),
    reference: text().notNull().unique(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    type: text().$type<ProgramType>().notNull(),
    status: text().$type<ProgramStatus>().notNull(),
    isPrivate: boolean().notNull(),
    triageBy: text().$type<Triager>().notNull(),
    /** The number of the version in force. */
    version: integer().notNull(),
    startedAt: time(),
    expiredAt: time(),
    durationInDays: integer(),
    durationInHours: integer(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.companyId),
    check(
      "programs_assessments_are_private",
      sql`is_private or type in ('bbp', 'vdp')`,
    ),
  ],
);

/** The terms that findings are submitted under. A trigger forbids changes. */
export const programVersions = pgTable(
  "program_versions",
  {
    id: id(),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    number: integer().notNull(),
    name: text().notNull(),
    about: text().notNull(),
    methodology: text(),
    basePrice: amount().notNull(),
    policy: richText().notNull(),
    scopeNotes: richText().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [
    unique().on(table.programId, table.number),
    check("program_versions_price", sql`base_price between 0 and 1e10`),
  ],
);

/** An asset as a version names and prices it. Immutable, like its version. */
export const programScopes = pgTable(
  "program_scopes",
  {
    versionId: uuid()
      .notNull()
      .references(() => programVersions.id),
    assetId: uuid()
      .notNull()
      .references(() => assets.id),
    position: integer().notNull(),
    name: text().notNull(),
    assetType: text().$type<AssetType>().notNull(),
    basePrice: amount(),
    isBountyEligible: boolean().notNull().default(true),
    minCvssScore: score().notNull().default(0.1),
    maxSeverity: text().$type<SeverityBand>(),
  },
  (table) => [
    primaryKey({ columns: [table.versionId, table.assetId] }),
    check("program_scopes_price", sql`base_price between 0 and 1e10`),
    check("program_scopes_minimum", sql`min_cvss_score in (0.1, 4, 7, 9)`),
  ],
);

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
    createdAt: time().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.programId, table.userId] }),
    index().on(table.userId),
  ],
);

export type ScopeRow = typeof programScopes.$inferSelect;
