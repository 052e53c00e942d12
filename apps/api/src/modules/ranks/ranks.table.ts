import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { id } from "../../platform/database/columns";

export const ranks = pgTable("ranks", {
  id: id(),
  name: text().notNull().unique(),
  minPoint: integer().notNull().unique(),
});
