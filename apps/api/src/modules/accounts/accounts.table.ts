import type {
  BadgeLevel,
  BuiltInRole,
  ExperienceLevel,
  Grant,
  Industry,
  Language,
  MailTopic,
  Role,
  Skill,
} from "@ronda/domain";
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
import { amount, id, time } from "../../platform/database/columns";

const suspension = () => ({ suspendedAt: time(), suspensionReason: text() });

export const companies = pgTable("companies", {
  id: id(),
  name: text().notNull(),
  logo: text(),
  isLogoOnDashboard: boolean().notNull().default(false),
  website: text(),
  industry: text().$type<Industry>(),
  about: text(),
  address: text(),
  city: text(),
  province: text(),
  postalCode: text(),
  country: text().notNull().default("ID"),
  contactName: text(),
  contactEmail: text(),
  contactPhone: text(),
  badge: text().$type<BadgeLevel>(),
  hasIncidentResponse: boolean().notNull().default(false),
  hasScan: boolean().notNull().default(false),
  isTwoFactorRequired: boolean().notNull().default(false),
  ...suspension(),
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
    /** A built-in role's name and grants are the code's, not this row's. */
    builtIn: text().$type<BuiltInRole>(),
    name: text().notNull(),
    grants: jsonb().$type<Grant[]>().notNull(),
  },
  (table) => [
    unique().on(table.companyId, table.id),
    unique().on(table.companyId, table.builtIn),
  ],
);

export const users = pgTable(
  "users",
  {
    id: id(),
    role: text().$type<Role>().notNull(),
    email: text().notNull(),
    passwordHash: text(),
    googleId: text().unique(),
    fullName: text().notNull(),
    username: text().unique(),
    photo: text(),
    phone: text(),
    jobTitle: text(),
    city: text(),
    bio: text(),
    website: text(),
    /** Their public profile shows their name, bio and website. */
    hasPublicDetails: boolean().notNull().default(false),
    experience: text().$type<ExperienceLevel>(),
    skills: text().array().$type<Skill[]>().notNull().default([]),
    language: text().$type<Language>().notNull().default("en"),
    mutedTopics: text().array().$type<MailTopic[]>().notNull().default([]),
    companyId: uuid(),
    companyRoleId: uuid(),
    referrerId: uuid(),
    /** What the referrer was granted for them. Null until they pass KYC. */
    referralHundredths: amount(),
    isEmailVerified: boolean().notNull().default(false),
    isKycVerified: boolean().notNull().default(false),
    isOnboarded: boolean().notNull().default(false),
    ...suspension(),
    /** Removed or deleted. The row stays, for the records that name it. */
    closedAt: time(),
    /** Closed by its own holder, and anonymised. */
    isDeleted: boolean().notNull().default(false),
    lastSignedInAt: time(),
    createdAt: time().notNull(),
  },
  (table) => [
    // An address has one account, and may have one unverified claim beside it,
    // so that registering behaves the same whether or not it has an account.
    unique().on(table.email, table.isEmailVerified),
    index().on(table.companyId),
    index().on(table.role),
    index().on(table.referrerId),
    index("users_hidden_guardians")
      .on(table.id)
      .where(
        sql`role = 'guardian' and (not is_email_verified or closed_at is not null or suspended_at is not null or username is null)`,
      ),
    foreignKey({ columns: [table.referrerId], foreignColumns: [table.id] }),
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

export type UserRow = typeof users.$inferSelect;
export type CompanyRow = typeof companies.$inferSelect;
export type RoleRow = typeof companyRoles.$inferSelect;
