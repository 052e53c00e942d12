import { boolean, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { companies } from "../accounts/accounts.table";

/** A company has no row until it changes one of these. */
export const responseSettings = pgTable("response_settings", {
  companyId: uuid()
    .primaryKey()
    .references(() => companies.id),
  onCallEmail: text(),
  /** Whether its alerts count towards the public threat map. */
  isOnMap: boolean().notNull().default(false),
});
