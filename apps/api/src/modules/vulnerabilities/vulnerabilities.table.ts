import type {
  Decision,
  ScanChange,
  VulnerabilitySeverity,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  inet,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import {
  id,
  jsonText,
  score,
  sequence,
  time,
} from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { inProject } from "../projects/projects.table";
import type { ResultDetails } from "../scans/observation";

/** What people see and decide on. Its names and CVEs are all its sightings', and its other facts the first one's. */
export const vulnerabilities = pgTable(
  "vulnerabilities",
  {
    id: id(),
    projectId: inProject(),
    title: text().notNull(),
    /** Only our own checks have one. */
    indonesianTitle: text(),
    /** The highest that a tool still reports. */
    severity: text().$type<VulnerabilitySeverity>().notNull(),
    /** A host or address, or else what was scanned: an image, a repository. */
    asset: text(),
    /** `asset` and the machine's other names, in lower case. */
    names: text().array().notNull(),
    /** The first of `names` that is an IP address. */
    address: inet(),
    port: integer(),
    location: text(),
    /** Its method, parameter and matcher, which tell it from others of its title. */
    particulars: text(),
    package: text(),
    cves: text().array().notNull(),
    weakness: text(),
    assigneeId: uuid().references(() => users.id),
    decision: text().$type<Decision>(),
    decisionReason: text(),
    /** When an accepted risk is open again. */
    acceptedUntil: time(),
    createdAt: time().notNull(),
    /** When it was found or last came back. The due date counts from here. */
    openedAt: time().notNull(),
    /** Set while no tool reports it. */
    closedAt: time(),
  },
  (table) => [
    index().on(table.projectId),
    index()
      .on(table.acceptedUntil)
      .where(sql`${table.acceptedUntil} is not null`),
  ],
);
export type VulnerabilityRow = typeof vulnerabilities.$inferSelect;

const ofVulnerability = () =>
  uuid()
    .notNull()
    .references(() => vulnerabilities.id, { onDelete: "cascade" });

/** One tool's result, across every scan that has reported it. */
export const sightings = pgTable(
  "sightings",
  {
    id: id(),
    vulnerabilityId: ofVulnerability(),
    /** Its vulnerability's, repeated here to look it up by. */
    projectId: uuid().notNull(),
    tool: text().notNull(),
    rule: text().notNull(),
    target: text(),
    /** Of its project and its identity. */
    fingerprint: text().notNull(),
    differsBy: text(),
    family: text(),
    port: integer(),
    protocol: text(),
    names: text().array().notNull(),
    package: text(),
    cves: text().array().notNull(),
    severity: text().$type<VulnerabilitySeverity>().notNull(),
    score: score(),
    details: jsonText<ResultDetails>().notNull(),
    /** Of all that the tool said, so that only a change is written again. */
    digest: text().notNull(),
    isReported: boolean().notNull(),
    firstSeenAt: time().notNull(),
    lastSeenAt: time().notNull(),
    lastScanId: uuid().notNull(),
  },
  (table) => [
    index().on(table.vulnerabilityId),
    index().on(table.fingerprint),
    index().on(table.projectId, table.target),
  ],
);
export type SightingRow = typeof sightings.$inferSelect;

/** `source_gone`: one tool no longer reports it, and another still does. */
export type HistoryType =
  | ScanChange
  | "source_gone"
  | "source_back"
  | "decided"
  | "undecided"
  | "expired"
  | "assigned";

export interface HistoryDetails {
  tool?: string;
  from?: VulnerabilitySeverity;
  to?: VulnerabilitySeverity;
  decision?: Decision;
  reason?: string;
  until?: string;
  assigneeId?: string | null;
}

export const history = pgTable(
  "vulnerability_history",
  {
    sequence: sequence().primaryKey(),
    vulnerabilityId: ofVulnerability(),
    type: text().$type<HistoryType>().notNull(),
    /** A scan goes only with its project, so this needs no foreign key. */
    scanId: uuid(),
    actorId: uuid().references(() => users.id),
    details: jsonb().$type<HistoryDetails>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.vulnerabilityId),
    index().on(table.scanId, table.type),
  ],
);
