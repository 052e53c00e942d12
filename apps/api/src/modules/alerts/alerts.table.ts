import {
  VULNERABILITY_SEVERITIES,
  type AlertCategory,
  type AlertFormat,
  type AlertStatus,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, jsonText, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { alertSources } from "../alert-sources/alert-sources.table";
import { incidents } from "../incidents/incidents.table";

/** One rule on one entity, however often it fired. */
export const alerts = pgTable(
  "alerts",
  {
    id: id(),
    /** Its source's, repeated here to look it up by. */
    companyId: uuid().notNull(),
    sourceId: uuid()
      .notNull()
      .references(() => alertSources.id),
    /** Of its source, format, rule and subject. */
    groupKey: text().notNull(),
    format: text().$type<AlertFormat>().notNull(),
    rule: text().notNull(),
    title: text().notNull(),
    /** The highest of its events'. */
    severity: text().$type<VulnerabilitySeverity>().notNull(),
    /** As `rankOfSeverity` gives it. */
    severityRank: integer()
      .notNull()
      .generatedAlwaysAs(
        sql.raw(
          `array_position('{${VULNERABILITY_SEVERITIES}}'::text[], severity) - 1`,
        ),
      ),
    category: text().$type<AlertCategory>().notNull(),
    /** The entity that it is about. Entities are never deleted. */
    subjectId: uuid(),
    /** Its title, rule and subject, in lower case, each after a space. A trigger writes it. */
    searchText: text().notNull().default(""),
    count: integer().notNull(),
    firstSeenAt: time().notNull(),
    lastSeenAt: time().notNull(),
    /** When its first event reached us. */
    createdAt: time().notNull(),
    status: text().$type<AlertStatus>().notNull().default("new"),
    /** When anyone first acted on it, in whatever way. */
    acknowledgedAt: time(),
    /** Who gave it its status. */
    handlerId: uuid().references(() => users.id),
    handledAt: time(),
    dismissReason: text(),
    incidentId: uuid().references(() => incidents.id),
  },
  (table) => [
    // One for each order of the list. The usual one also holds the filters, to
    // reach old matches without reading every alert since.
    index("alerts_latest").on(
      table.companyId,
      table.lastSeenAt,
      table.createdAt,
      table.status,
      table.severityRank,
      table.category,
      table.sourceId,
    ),
    index().on(table.companyId, table.createdAt),
    index().on(table.companyId, table.severityRank, table.lastSeenAt),
    index().on(table.companyId, table.count, table.lastSeenAt),
    // Few distinct keys, so it is small enough to read whole for any of them.
    index("alerts_kinds").on(
      table.companyId,
      table.status,
      table.severityRank,
      table.category,
      table.sourceId,
    ),
    index("alerts_trigrams").using("gin", sql`search_text gin_trgm_ops`),
    index().on(table.groupKey),
    index()
      .on(table.incidentId)
      .where(sql`${table.incidentId} is not null`),
  ],
);
export type AlertRow = typeof alerts.$inferSelect;

// Alerts are never deleted, so the rows below go without foreign keys, which
// would cost more than storing them does.

/** Each time that a rule fired. */
export const alertEvents = pgTable(
  "alert_events",
  {
    /** Of its source and its identity, so that it is stored once. */
    key: text().primaryKey(),
    alertId: uuid().notNull(),
    occurredAt: time().notNull(),
    /** As it was sent. */
    original: jsonText<unknown>().notNull(),
    /** Where it was tallied, if it is on a map. */
    mapHour: time(),
    mapCountry: text(),
    mapCategory: text().$type<AlertCategory>(),
  },
  (table) => [index().on(table.alertId, table.occurredAt)],
);

export const alertEntities = pgTable(
  "alert_entities",
  { alertId: uuid().notNull(), entityId: uuid().notNull() },
  (table) => [
    primaryKey({ columns: [table.alertId, table.entityId] }),
    index().on(table.entityId),
  ],
);
