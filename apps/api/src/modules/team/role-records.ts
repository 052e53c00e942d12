import { ROLE_LABELS, type BuiltInRole, type Localized } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { notFound } from "../../platform/errors";
import {
  companyRoles as roles,
  type RoleRow,
} from "../accounts/accounts.table";
import { labelOfRole } from "../accounts/company-role";
import type { Place } from "./team.policy";

export async function findRole(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<RoleRow> {
  const [role] = await ctx.db
    .select()
    .from(roles)
    .where(and(eq(roles.id, id), eq(roles.companyId, companyIdOf(actor))));
  if (!role) throw notFound();
  return role;
}

export async function builtInRoleOf(
  ctx: Context,
  companyId: string,
  builtIn: BuiltInRole,
): Promise<RoleRow> {
  return single(
    await ctx.db
      .select()
      .from(roles)
      .where(and(eq(roles.companyId, companyId), eq(roles.builtIn, builtIn))),
  );
}

export async function companyPlace(
  ctx: Context,
  actor: Actor,
  roleId: string,
): Promise<Place> {
  return { role: "company", companyRole: await findRole(ctx, actor, roleId) };
}

export function labelOfPlace({ role, companyRole }: Place): Localized {
  return companyRole ? labelOfRole(companyRole) : ROLE_LABELS[role];
}
