import type {
  InputOf,
  listCompanies,
  listManagedMembers,
  ManagedCompany,
  ResponseOf,
} from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { and, eq, isNotNull, sql, type SQL } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import {
  holds,
  matching,
  oneOf,
  pageOf,
  within,
} from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { isStanding } from "../accounts/account-records";
import { presentSuspension } from "../accounts/accounts.presenter";
import { presentFeatures } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import { presentCompanyProfile } from "../companies/companies.presenter";
import { findCompany, visibleCompanies } from "../companies/company-records";
import { programs } from "../programs/programs.table";
import { pageOfMembers } from "../team/team.queries";
import { oversees } from "./office.policy";

function selectCompanies(ctx: Context, actor: Actor, chosen: SQL | undefined) {
  const isMember = and(eq(users.companyId, companies.id), isStanding);
  return ctx.db
    .select({
      company: companies,
      memberCount: ctx.db.$count(users, isMember),
      programCount: ctx.db.$count(
        programs,
        eq(programs.companyId, companies.id),
      ),
    })
    .from(companies)
    .where(and(visibleCompanies(actor), chosen));
}

type Row = Awaited<ReturnType<typeof selectCompanies>>[number];

function present(actor: Actor, { company, ...counts }: Row): ManagedCompany {
  const may = isAdmin(actor.role);
  return {
    ...presentCompanyProfile(company),
    features: presentFeatures(company),
    suspension: presentSuspension(actor, company),
    member_count: counts.memberCount,
    program_count: counts.programCount,
    allowed_actions: allowedOf({
      configure: may,
      suspend: may && !company.suspendedAt,
      reinstate: may && !!company.suspendedAt,
    }),
  };
}

export const companiesMatching = (search?: string) =>
  matching(search, companies.name, companies.city, companies.contactEmail);

export async function companyList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listCompanies>["query"],
): Promise<ResponseOf<typeof listCompanies>> {
  const { q, search } = query;
  const chosen = and(
    holds(isNotNull(companies.suspendedAt), q.is_suspended),
    oneOf(companies.badge, q.badge_level),
    oneOf(companies.industry, q.industry),
    ...within(companies.createdAt, q.created_from, q.created_to),
    companiesMatching(search),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectCompanies(ctx, actor, chosen).$dynamic(),
    sorts: {
      id: companies.id,
      name: sql`lower(${companies.name})`,
      created_at: companies.createdAt,
    },
    unique: companies.id,
  });
  return { ...facts, usercompany: rows.map((row) => present(actor, row)) };
}

export async function companyInFull(ctx: Context, actor: Actor, id: string) {
  const [row] = await selectCompanies(ctx, actor, eq(companies.id, id));
  if (!row) throw notFound();
  return { usercompany: present(actor, row) };
}

export async function managedMembers(
  ctx: Context,
  actor: Actor,
  companyId: string,
  query: InputOf<typeof listManagedMembers>["query"],
): Promise<ResponseOf<typeof listManagedMembers>> {
  const { suspendedAt } = await findCompany(ctx, actor, companyId);
  const chosen = eq(users.companyId, companyId);
  const { facts, members } = await pageOfMembers(ctx, actor, query, chosen);
  return {
    ...facts,
    member: members.map(({ shown, user, hasTwoFactor }) => ({
      ...shown,
      allowed_actions: allowedOf({
        impersonate: oversees(actor, user) && !suspendedAt,
        reset_two_factor: oversees(actor, user) && hasTwoFactor,
      }),
    })),
  };
}
