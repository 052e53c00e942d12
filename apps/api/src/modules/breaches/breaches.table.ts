import type { NoticeFacts, NoticeLetter } from "@ronda/contract";
import type { Language, NoticeRecipient, RegulatorScope } from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { id, jsonText, time } from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";
import { ofIncident } from "../incidents/incidents.table";

export const regulators = pgTable(
  "regulators",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    name: text().notNull(),
    hours: integer().notNull(),
    scope: text().$type<RegulatorScope>().notNull(),
  },
  (table) => [index().on(table.companyId)],
);
export type RegulatorRow = typeof regulators.$inferSelect;

/** There is a row while the incident is marked as a personal-data breach. */
export const breaches = pgTable("breaches", {
  incidentId: ofIncident().primaryKey(),
  knownAt: time().notNull(),
});

export const noticeFacts = pgTable("notice_facts", {
  incidentId: ofIncident().primaryKey(),
  facts: jsonText<NoticeFacts>().notNull(),
  /** Counts edits, so that of two people's at once, one is refused. */
  revision: integer().notNull(),
});

/** What an incident obliges its company to write, to whom, and by when. */
export const notices = pgTable(
  "incident_notices",
  {
    id: id(),
    incidentId: ofIncident(),
    recipient: text().$type<NoticeRecipient>().notNull(),
    /** Its name and hours are copied, so that no edit of it moves the deadline. */
    regulatorId: uuid().references(() => regulators.id, {
      onDelete: "set null",
    }),
    regulatorName: text(),
    /** Null where the law sets no time. */
    hours: integer(),
    /** Its start moves with the breach's, and unless sent it goes with it. */
    followsBreach: boolean().notNull(),
    knownAt: time().notNull(),
    starterId: uuid()
      .notNull()
      .references(() => users.id),
    /** When its next reminder is due. Null once none is left. */
    remindAt: time(),
    sentAt: time(),
    channel: text(),
    sentLetter: jsonText<Record<Language, NoticeLetter>>(),
  },
  (table) => [
    unique().on(table.incidentId, table.regulatorId),
    uniqueIndex()
      .on(table.incidentId, table.recipient)
      .where(sql`recipient <> 'regulator'`),
    index()
      .on(table.remindAt)
      .where(sql`sent_at is null`),
    check("incident_notices_sent_once_known", sql`sent_at >= known_at`),
    check(
      "incident_notices_sent_whole",
      sql`num_nonnulls(sent_at, channel, sent_letter) in (0, 3)`,
    ),
  ],
);
export type NoticeRow = typeof notices.$inferSelect;
