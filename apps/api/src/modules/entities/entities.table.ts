import type { EntityType } from "@ronda/domain";
import {
  boolean,
  index,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";
import { ofIncident } from "../incidents/incidents.table";

export const entities = pgTable(
  "entities",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    type: text().$type<EntityType>().notNull(),
    value: text().notNull(),
    /** Of its company, type and value: a URL is too long for an index. */
    key: text().notNull().unique(),
    /** Someone added it to the company's list, and not only to an incident. */
    isListed: boolean().notNull().default(false),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.companyId, table.createdAt)],
);
export type EntityRow = typeof entities.$inferSelect;

export const ofEntity = () =>
  uuid()
    .notNull()
    .references(() => entities.id);

/** Those that people added. An incident's entities are also those of its alerts. */
export const incidentEntities = pgTable(
  "incident_entities",
  { incidentId: ofIncident(), entityId: ofEntity() },
  (table) => [
    primaryKey({ columns: [table.incidentId, table.entityId] }),
    index().on(table.entityId),
  ],
);
