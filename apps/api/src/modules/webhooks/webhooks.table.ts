import type {
  DeliveryStatus,
  DeliveryType,
  Language,
  Localized,
  PauseCause,
  WebhookEvent,
  WebhookFormat,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, jsonText, sequence, time } from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";
import type { EventData } from "./event-data";

export const webhooks = pgTable(
  "webhooks",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    name: text().notNull(),
    sealedUrl: text().notNull(),
    host: text().notNull(),
    sealedSecret: text().notNull(),
    sealedOldSecret: text(),
    oldSecretUntil: time(),
    format: text().$type<WebhookFormat>().notNull().default("standard"),
    events: jsonb().$type<WebhookEvent[]>().notNull(),
    hasTitles: boolean().notNull().default(false),
    /** It sends only what this member may read. */
    saverId: uuid()
      .notNull()
      .references(() => users.id),
    /** Of its Slack messages. */
    language: text().$type<Language>().notNull(),
    pauseCause: text().$type<PauseCause>(),
    /** The first failure since it last took an event. */
    failingSince: time(),
    /** When it last had a turn in the line. */
    servedAt: time(),
    /** Set while a request is out, and lapses if that process dies. */
    busyUntil: time(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.companyId)],
);
export type WebhookRow = typeof webhooks.$inferSelect;

/** One event for one webhook: both the queue and the log. */
export const deliveries = pgTable(
  "webhook_deliveries",
  {
    id: id(),
    sequence: sequence(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: "cascade" }),
    type: text().$type<DeliveryType>().notNull(),
    /** A record of the kind that `type` names. */
    subjectId: uuid().notNull(),
    data: jsonb().$type<EventData>().notNull(),
    status: text().$type<DeliveryStatus>().notNull().default("waiting"),
    attempts: integer().notNull().default(0),
    /** Since it was queued or replayed. */
    failures: integer().notNull().default(0),
    /** Null unless it is waiting. */
    nextTryAt: time(),
    lastTriedAt: time(),
    answerStatus: integer(),
    answer: jsonText<string>(),
    error: jsonText<Localized>(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.webhookId, table.createdAt),
    index()
      .on(table.webhookId, table.nextTryAt)
      .where(sql`${table.nextTryAt} is not null`),
  ],
);
export type DeliveryRow = typeof deliveries.$inferSelect;
