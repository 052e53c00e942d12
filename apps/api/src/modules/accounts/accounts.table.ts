import type { Grant, Role } from "@ronda/domain";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  foreignKey,
  index,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";

export const companies = pgTable("companies", {
  id: id(),
  name: text().notNull(),
  logo: text(),
  hasIncidentResponse: boolean().notNull().default(false),
  hasScan: boolean().notNull().default(false),
  createdAt: time().notNull(),
});

/** A place in a company, and what its holder may do there. */
export const companyRoles = pgTable(
  "company_roles",
  {
    id: id(),
    companyId: uuid()
      .notNull()
      .references(() => companies.id),
    name: text().notNull(),
    grants: jsonb().$type<Grant[]>().notNull(),
  },
  (table) => [unique().on(table.companyId, table.id)],
);

export const users = pgTable(
  "users",
  {
    id: id(),
    role: text().$type<Role>().notNull(),
    email: text().notNull().unique(),
    passwordHash: text(),
    fullName: text().notNull(),
    username: text().unique(),
    photo: text(),
    companyId: uuid(),
    companyRoleId: uuid(),
    isEmailVerified: boolean().notNull().default(false),
    isKycVerified: boolean().notNull().default(false),
    isOnboarded: boolean().notNull().default(false),
    createdAt: time().notNull(),
  },
  (table) => [
    index().on(table.companyId),
    index().on(table.role),
    foreignKey({
      name: "users_company_role_fk",
      columns: [table.companyId, table.companyRoleId],
      foreignColumns: [companyRoles.companyId, companyRoles.id],
    }),
    check("users_email_lower_case", sql`email = lower(email)`),
    check(
      "users_company_matches_role",
      sql`num_nonnulls(company_id, company_role_id) = case role when 'company' then 2 else 0 end`,
    ),
  ],
);
