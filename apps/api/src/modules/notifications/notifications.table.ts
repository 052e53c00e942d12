import { sql } from "drizzle-orm";
import { index, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { id, sequence, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";
import { incidents } from "../incidents/incidents.table";
import { programs } from "../programs/programs.table";
import { projects } from "../projects/projects.table";
import { requests } from "../requests/requests.table";
import { webhooks } from "../webhooks/webhooks.table";
import type { Message } from "./messages";

/** It names its record and copies nothing from it, so it cannot outlast access. */
export const notifications = pgTable(
  "notifications",
  {
    id: id(),
    sequence: sequence(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    findingId: uuid().references(() => findings.id),
    programId: uuid().references(() => programs.id),
    /** The person whose account it is about. */
    accountId: uuid().references(() => users.id),
    /** A withdrawal, top-up or order. */
    paymentId: uuid(),
    requestId: uuid().references(() => requests.id),
    projectId: uuid().references(() => projects.id, { onDelete: "cascade" }),
    /** One of that project's, which goes only with it. */
    scanId: uuid(),
    incidentId: uuid().references(() => incidents.id),
    webhookId: uuid().references(() => webhooks.id, { onDelete: "cascade" }),
    message: jsonb().$type<Message>().notNull(),
    createdAt: time().notNull(),
    readAt: time(),
    openedAt: time(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index()
      .on(table.projectId)
      .where(sql`${table.projectId} is not null`),
    index()
      .on(table.webhookId)
      .where(sql`${table.webhookId} is not null`),
  ],
);
