import type { Site } from "@ronda/contract";
import { sql } from "drizzle-orm";
import { boolean, check, pgTable, text } from "drizzle-orm/pg-core";
import { jsonText } from "../database/columns";

/** How the operator presents the platform. It has no row until first edited. */
export const site = pgTable(
  "site",
  {
    id: boolean().primaryKey().default(true),
    name: text().notNull(),
    /** A public file. */
    logo: jsonText<{ id: string; contentType: string }>(),
    offices: jsonText<Site["offices"]>().notNull(),
    links: jsonText<Site["links"]>().notNull(),
  },
  () => [check("site_one_row", sql`id`)],
);

export type SiteRow = typeof site.$inferSelect;
