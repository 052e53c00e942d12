import type {
  IncidentAccount,
  IncidentPhase,
  IncidentTargets,
  PhaseChange,
  SeverityBand,
} from "@ronda/domain";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, jsonText, time } from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";

export const incidents = pgTable(
  "incidents",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    reference: text().notNull().unique(),
    title: text().notNull(),
    severity: text().$type<SeverityBand>().notNull(),
    phase: text().$type<IncidentPhase>().notNull().default("triage"),
    accounts: jsonText<Partial<Record<IncidentAccount, string>>>().notNull(),
    leadId: uuid().references(() => users.id),
    /** The finding that was escalated to it. */
    findingId: uuid().references(() => findings.id),
    /** To its `incidentPeople`. */
    isRestricted: boolean().notNull().default(false),
    /** Set while admins may see it and work on it. */
    staffCalledAt: time(),
    helpMessage: text(),
    /** Counts edits, so that of two people's at once, one is refused. */
    revision: integer().notNull().default(1),
    createdAt: time().notNull(),
    closedAt: time(),
    /** With the next, what its response clocks are worked out from. */
    firstLedAt: time(),
    phaseChanges: jsonb().$type<PhaseChange[]>().notNull().default([]),
    /** Its company's when it closed. Null while it follows today's. */
    targets: jsonb().$type<IncidentTargets>(),
  },
  (table) => [
    index().on(table.companyId, table.createdAt),
    index().on(table.findingId),
  ],
);
export type IncidentRow = typeof incidents.$inferSelect;

export const ofIncident = () =>
  uuid()
    .notNull()
    .references(() => incidents.id);

export const incidentPeople = pgTable(
  "incident_people",
  {
    incidentId: ofIncident(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.incidentId, table.userId] })],
);

/** A company has no row until it departs from the defaults. */
export const incidentTargets = pgTable("incident_targets", {
  companyId: uuid()
    .primaryKey()
    .references(() => companies.id),
  targets: jsonb().$type<IncidentTargets>().notNull(),
});
