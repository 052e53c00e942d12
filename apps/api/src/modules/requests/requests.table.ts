import type { Meeting } from "@ronda/contract";
import type {
  Estimate,
  Language,
  PdpAnswers,
  RequestKind,
  Service,
  SizedTarget,
} from "@ronda/domain";
import { sql } from "drizzle-orm";
import { check, date, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, jsonText, sequence, time } from "../../platform/database/columns";
import { companies, users } from "../accounts/accounts.table";
import { invitations } from "../invitations/invitations.table";
import { programs } from "../programs/programs.table";

export const requests = pgTable(
  "requests",
  {
    id: id(),
    sequence: sequence(),
    reference: text().notNull().unique(),
    kind: text().$type<RequestKind>().notNull(),
    state: text().$type<"open" | "converted" | "closed">().notNull(),
    /** A member is joined, never copied, so a deleted account loses its name here too. */
    requesterId: uuid().references(() => users.id),
    companyId: uuid().references(() => companies.id),
    visitorName: text(),
    visitorCompany: text(),
    visitorEmail: text(),
    visitorPhone: text(),
    /** Of the form, and so of any mail to a visitor. */
    language: text().$type<Language>().notNull(),
    /** Null if it asks for no testing. */
    service: text().$type<Service>(),
    targets: jsonText<SizedTarget[]>().notNull(),
    /** Null if prices were not published. */
    estimate: jsonText<Estimate>(),
    startDate: date(),
    endDate: date(),
    notes: text().notNull(),
    pdpAnswers: jsonText<PdpAnswers>(),
    meeting: jsonText<Meeting>(),
    invitationId: uuid().references(() => invitations.id, {
      onDelete: "set null",
    }),
    programId: uuid()
      .unique()
      .references(() => programs.id, { onDelete: "set null" }),
    closeReason: text(),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.companyId),
    check(
      "requests_one_sender",
      sql`num_nonnulls(requester_id, visitor_email) = 1`,
    ),
    check(
      "requests_testing_has_service",
      sql`(kind in ('quotation', 'project')) = (service is not null)`,
    ),
  ],
);

export type RequestRow = typeof requests.$inferSelect;
