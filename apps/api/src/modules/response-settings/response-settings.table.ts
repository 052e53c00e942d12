import type { Language } from "@ronda/domain";
import { boolean, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { time } from "../../platform/database/columns";
import { companies } from "../accounts/accounts.table";

/** A company has no row until it changes one of these. */
export const responseSettings = pgTable("response_settings", {
  companyId: uuid()
    .primaryKey()
    .references(() => companies.id),
  onCallEmail: text(),
  onCallLanguage: text().$type<Language>().notNull().default("en"),
  onCallMailedAt: time(),
  /** Critical alerts that the contact has yet to hear of, and the last of them. */
  unannounced: integer().notNull().default(0),
  unannouncedAlertId: uuid(),
  /** Whether its alerts count towards the public threat map. */
  isOnMap: boolean().notNull().default(false),
});
