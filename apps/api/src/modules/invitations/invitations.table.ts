import type { Role } from "@ronda/domain";
import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { companies, companyRoles, users } from "../accounts/accounts.table";

/** To a company or, with no company, to the staff. */
export const invitations = pgTable(
  "invitations",
  {
    id: id(),
    email: text().notNull(),
    role: text().$type<Role>().notNull(),
    companyId: uuid().references(() => companies.id),
    companyRoleId: uuid().references(() => companyRoles.id, {
      onDelete: "set null",
    }),
    /** Null if the `ronda` command made it. */
    inviterId: uuid().references(() => users.id),
    status: text().$type<"open" | "accepted" | "withdrawn">().notNull(),
    /** The account that it became. */
    userId: uuid().references(() => users.id),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.companyId)],
);
