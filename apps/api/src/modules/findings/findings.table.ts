import type { FindingChange, FindingNotice } from "@ronda/contract";
import type {
  FindingStatus,
  RejectReason,
  Resolution,
  Severity,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import {
  id,
  richText,
  score,
  sequence,
  time,
} from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";
import { files } from "../files/files.table";
import {
  programs,
  programScopes,
  programVersions,
} from "../programs/programs.table";

/** What is searched besides a finding's texts. Its index serves only this very expression. */
export const findingHeading = sql`(title || chr(10) || reference || chr(10) || target_url || chr(10) || coalesce(weakness, ''))`;

export const findings = pgTable(
  "findings",
  {
    id: id(),
    reference: text().notNull().unique(),
    programId: uuid()
      .notNull()
      .references(() => programs.id),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    /** The terms in force when it was submitted. */
    versionId: uuid()
      .notNull()
      .references(() => programVersions.id),
    assetId: uuid(),
    /** Null when it was reported anonymously. */
    reporterId: uuid().references(() => users.id),
    title: text().notNull(),
    targetUrl: text().notNull(),
    weakness: text(),
    cvssString: text(),
    cvssScore: score(),
    severity: text().$type<Severity>().notNull(),
    content: richText().notNull(),
    impact: richText().notNull(),
    remediation: richText().notNull(),
    status: text().$type<FindingStatus>().notNull(),
    resolution: text().$type<Resolution>(),
    rejectReason: text().$type<RejectReason>(),
    needsInfo: boolean().notNull().default(false),
    /** A guardian has commented since it was withdrawn, so it may go on. */
    isAppealed: boolean().notNull().default(false),
    duplicateOfId: uuid(),
    staffAssigneeId: uuid().references(() => users.id),
    companyAssigneeId: uuid().references(() => users.id),
    revision: integer().notNull().default(0),
    /** Its company may know of it. Never unset. */
    isShared: boolean().notNull().default(false),
    createdAt: time().notNull(),
    submittedAt: time(),
    statusChangedAt: time().notNull(),
  },
  (table) => [
    foreignKey({
      name: "findings_scope_fk",
      columns: [table.versionId, table.assetId],
      foreignColumns: [programScopes.versionId, programScopes.assetId],
    }),
    foreignKey({ columns: [table.duplicateOfId], foreignColumns: [table.id] }),
    index().on(table.duplicateOfId),
    index().on(table.assetId),
    index().on(table.companyId, table.status),
    // A company's first page and its count, without reading a row.
    index("findings_shared")
      .on(table.companyId, table.createdAt, table.id)
      .where(sql`is_shared`),
    index().on(table.createdAt),
    index("findings_trigrams").using(
      "gin",
      sql`${findingHeading} gin_trgm_ops`,
    ),
    index().on(table.programId),
    index().on(table.reporterId),
    index().on(table.status, table.statusChangedAt),
    index().on(table.submittedAt, table.status),
    check(
      "findings_submitted_whole",
      sql`status = 'draft' or (asset_id is not null and submitted_at is not null and title <> '')`,
    ),
    check("findings_draft_unshared", sql`status <> 'draft' or not is_shared`),
    check(
      "findings_resolution",
      sql`(status = 'resolve') = (resolution is not null)`,
    ),
    check(
      "findings_reject_reason",
      sql`(status = 'reject') = (reject_reason is not null)`,
    ),
  ],
);

/** Who the reward and points go to, in percent. None if it is anonymous. */
export const findingParticipants = pgTable(
  "finding_participants",
  {
    findingId: uuid()
      .notNull()
      .references(() => findings.id, { onDelete: "cascade" }),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    share: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.findingId, table.userId] }),
    index().on(table.userId),
    check("finding_participants_share", sql`share between 1 and 100`),
  ],
);

export type Change = Omit<
  FindingChange,
  "_id" | "type" | "author" | "created_at"
>;

export interface Notice {
  kind: FindingNotice["kind"];
  number?: number;
  text?: string;
  personId?: string | null;
}

/** The timeline: each row is a comment, a change or a notice. */
export const findingEvents = pgTable(
  "finding_events",
  {
    id: id(),
    sequence: sequence(),
    findingId: uuid()
      .notNull()
      .references(() => findings.id),
    authorId: uuid().references(() => users.id),
    comment: richText(),
    change: jsonb().$type<Change>(),
    notice: jsonb().$type<Notice>(),
    isInternal: boolean().notNull().default(false),
    asksForInfo: boolean().notNull().default(false),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.findingId, table.sequence),
    check(
      "finding_events_one_kind",
      sql`num_nonnulls(comment, change, notice) = 1`,
    ),
  ],
);

/** Which files a finding shows, and whether only in an internal note. */
export const findingFiles = pgTable(
  "finding_files",
  {
    findingId: uuid()
      .notNull()
      .references(() => findings.id, { onDelete: "cascade" }),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    isInternal: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.findingId, table.fileId, table.isInternal] }),
    index().on(table.fileId),
  ],
);
