import type { WriteUpInput } from "@ronda/contract";
import type { WriteUpCategory } from "@ronda/domain";
import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { id, jsonText, score, time } from "../../platform/database/columns";

export const writeUps = pgTable("write_ups", {
  id: id(),
  category: text().$type<WriteUpCategory>().notNull(),
  weakness: text().notNull(),
  cvssString: text(),
  cvssScore: score(),
  texts: jsonText<WriteUpInput["texts"]>().notNull(),
  /** Copied from `texts`, to search and sort by. */
  englishTitle: text().notNull(),
  indonesianTitle: text().notNull(),
  revision: integer().notNull().default(1),
  updatedAt: time().notNull(),
});

/** The shipped write-ups that have been installed. A row outlasts its write-up. */
export const installedWriteUps = pgTable("installed_write_ups", {
  key: text().primaryKey(),
});
