import type { LinkKind } from "@ronda/contract";
import { sql } from "drizzle-orm";
import { check, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";
import { invitations } from "../invitations/invitations.table";

/** Links sent by mail. The token itself is not kept. */
export const links = pgTable(
  "links",
  {
    digest: text().primaryKey(),
    kind: text().$type<LinkKind>().notNull(),
    /** Where it was sent. */
    email: text().notNull(),
    userId: uuid().references(() => users.id, { onDelete: "cascade" }),
    invitationId: uuid().references(() => invitations.id, {
      onDelete: "cascade",
    }),
    expiresAt: time().notNull(),
    usedAt: time(),
  },
  (table) => [
    index().on(table.userId),
    index().on(table.invitationId),
    check("links_one_owner", sql`num_nonnulls(user_id, invitation_id) = 1`),
  ],
);

export type LinkRow = typeof links.$inferSelect;
