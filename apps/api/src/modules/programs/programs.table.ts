import type { Exclusion } from "@ronda/contract";
import {
  DEFAULT_TARGETS,
  type AssetType,
  type HoldCause,
  type ProgramStatus,
  type ProgramType,
  type ResponseTargets,
  type SeverityBand,
  type Triager,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import {
  amount,
  id,
  jsonText,
  richText,
  score,
  time,
} from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";
import { assets } from "../assets/assets.table";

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
    /** False for one that the wizard opened, until an admin edits it. */
    isReviewed: boolean().notNull().default(true),
    /** Who put it on hold or closed it. A hold by staff outlasts the company's closing. */
    holdCause: text().$type<HoldCause>(),
    statusReason: text(),
    /** As its version in force has it: visibility is decided without a join. */
    isPrivate: boolean().notNull(),
    revision: integer().notNull().default(0),
    /** The number of the version in force. */
    version: integer().notNull(),
    /** When staff approved it. Null for one that opened in another way. */
    openedAt: time(),
    startedAt: time(),
    expiredAt: time(),
    durationInDays: integer(),
    durationInHours: integer(),
    /** When an assessment was completed, or cancelled. */
    endedAt: time(),
    isCancelled: boolean().notNull().default(false),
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

/**
 * The terms that findings are submitted under. A trigger forbids changes once
 * the program is published; until then, version 1 is replaced at each save.
 */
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
    exclusions: jsonText<Exclusion[]>()
      .notNull()
      .default(sql`'[]'`),
    isPrivate: boolean().notNull().default(true),
    triageBy: text().$type<Triager>().notNull().default("staff"),
    targets: jsonb()
      .$type<ResponseTargets>()
      .notNull()
      .default(DEFAULT_TARGETS),
    requiresKyc: boolean().notNull().default(false),
    confidentiality: richText(),
    /** An acceptance holds for every version with the same wording. */
    confidentialityDigest: text(),
    acceptsAnonymous: boolean().notNull().default(false),
    note: text().notNull().default(""),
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
    instruction: text().notNull().default(""),
    basePrice: amount(),
    isBountyEligible: boolean().notNull().default(true),
    minCvssScore: score().notNull().default(0.1),
    maxSeverity: text().$type<SeverityBand>(),
  },
  (table) => [
    primaryKey({ columns: [table.versionId, table.assetId] }),
    index().on(table.assetId),
    check("program_scopes_price", sql`base_price between 0 and 1e10`),
    check("program_scopes_minimum", sql`min_cvss_score in (0.1, 4, 7, 9)`),
  ],
);

export const programFollowers = pgTable(
  "program_followers",
  {
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    /** False once they have stopped, so that reporting does not start it again. */
    isFollowing: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.programId, table.userId] }),
    index().on(table.userId),
  ],
);

export type VersionRow = typeof programVersions.$inferSelect;
export type ScopeRow = typeof programScopes.$inferSelect;
