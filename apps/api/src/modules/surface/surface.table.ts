import type { SurfaceChange, SurfaceSource } from "@ronda/contract";
import type { AssetType } from "@ronda/domain";
import {
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { inProject } from "../projects/projects.table";

/** A host name or an open service that a project's scans have seen. */
export const surfaceItems = pgTable(
  "surface_items",
  {
    id: id(),
    projectId: inProject(),
    /** A digest of the project and the name, which one index finds however large the project. */
    key: text().notNull().unique(),
    /** In lower case. A service is `host:port`, and `host:port/udp` if not TCP. */
    name: text().notNull(),
    host: text().notNull(),
    /** What it would be in the inventory. */
    assetType: text().$type<AssetType>().notNull(),
    isDismissed: boolean().notNull().default(false),
    /** No tool sees it any more. */
    isGone: boolean().notNull().default(false),
    firstSeenAt: time().notNull(),
    lastSeenAt: time().notNull(),
  },
  (table) => [index().on(table.projectId)],
);

const ofItem = () =>
  uuid()
    .notNull()
    .references(() => surfaceItems.id, { onDelete: "cascade" });

/** One way in which one tool saw an item on one target. */
export const surfaceSightings = pgTable(
  "surface_sightings",
  {
    /** A digest of the project and all that the tool said. */
    id: text().primaryKey(),
    itemId: ofItem(),
    /** Its item's, repeated here to look it up by. */
    projectId: uuid().notNull(),
    tool: text().notNull(),
    target: text().notNull(),
    source: text().$type<SurfaceSource>().notNull(),
    port: integer(),
    protocol: text(),
    detail: text(),
    isReported: boolean().notNull(),
  },
  (table) => [
    index().on(table.itemId),
    index().on(table.projectId, table.target),
  ],
);

export const surfaceChanges = pgTable(
  "surface_changes",
  {
    /** A scan goes only with its project, so this needs no foreign key. */
    scanId: uuid().notNull(),
    itemId: ofItem(),
    change: text().$type<SurfaceChange["change"]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.scanId, table.itemId] }),
    index().on(table.itemId),
  ],
);
