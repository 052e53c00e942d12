import type { EntityType } from "@ronda/domain";
import { sql } from "drizzle-orm";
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

/** It has no date of its own, which could tell of a restricted incident. */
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
    /** An alert has named it. */
    isDrawn: boolean().notNull().default(true),
    /** Set while it is on the company's list because someone added it. */
    listedAt: time(),
  },
  (table) => [
    index().on(table.companyId, table.type),
    index()
      .on(table.companyId, table.listedAt)
      .where(sql`${table.listedAt} is not null`),
  ],
);
export type EntityRow = typeof entities.$inferSelect;

export const ofEntity = () =>
  uuid()
    .notNull()
    .references(() => entities.id);

/** Those that people added. An incident's entities are also those of its alerts. */
export const incidentEntities = pgTable(
  "incident_entities",
  { incidentId: ofIncident(), entityId: ofEntity(), addedAt: time().notNull() },
  (table) => [
    primaryKey({ columns: [table.incidentId, table.entityId] }),
    index().on(table.entityId),
  ],
);
