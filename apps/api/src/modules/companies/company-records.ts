import { isStaff } from "@ronda/domain";
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { NOTHING } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { companies, users, type CompanyRow } from "../accounts/accounts.table";

/** The one rule. Staff do not see a company until its owner has verified. */
export function visibleCompanies(actor: Actor): SQL {
  if (actor.companyId) return eq(companies.id, actor.companyId);
  if (!isStaff(actor.role)) return NOTHING;
  return sql`${companies.id} in (select ${users.companyId} from ${users} where ${users.isEmailVerified})`;
}

function selectCompany(ctx: Context, actor: Actor, id: string) {
  return ctx.db
    .select()
    .from(companies)
    .where(and(eq(companies.id, id), visibleCompanies(actor)));
}

export async function findCompany(ctx: Context, actor: Actor, id: string) {
  const [company] = await selectCompany(ctx, actor, id);
  if (!company) throw notFound();
  return company;
}

export async function lockCompany(ctx: Context, actor: Actor, id: string) {
  const [company] = await selectCompany(ctx, actor, id).for("no key update");
  if (!company) throw notFound();
  return company;
}

export async function setCompany(
  ctx: Context,
  id: string,
  columns: Partial<CompanyRow>,
): Promise<void> {
  await ctx.db.update(companies).set(columns).where(eq(companies.id, id));
}
