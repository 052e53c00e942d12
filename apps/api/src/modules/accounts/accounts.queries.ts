import type { User } from "@ronda/contract";
import { DEFAULT_LANGUAGE } from "@ronda/domain";
import { eq, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { companies, companyRoles, users } from "./accounts.table";

/** What one user is shown of another. */
export const personColumns = {
  _id: users.id,
  full_name: users.fullName,
  username: users.username,
  photo: users.photo,
  role: users.role,
};

/** Users acting as themselves. */
export async function actorsWhere(
  ctx: Context,
  condition: SQL | undefined,
): Promise<Actor[]> {
  const rows = await ctx.db
    .select({
      id: users.id,
      role: users.role,
      fullName: users.fullName,
      companyId: users.companyId,
      grants: companyRoles.grants,
    })
    .from(users)
    .leftJoin(companyRoles, eq(companyRoles.id, users.companyRoleId))
    .where(condition);
  return rows.map((row) => ({
    ...row,
    grants: row.grants ?? [],
    impersonatorId: null,
    tokenScopes: null,
    language: DEFAULT_LANGUAGE,
  }));
}

export async function actorOf(ctx: Context, userId: string): Promise<Actor> {
  return single(await actorsWhere(ctx, eq(users.id, userId)));
}

export async function ownAccount(ctx: Context, actor: Actor): Promise<User> {
  const { users: user, companies: company } = single(
    await ctx.db
      .select()
      .from(users)
      .leftJoin(companies, eq(companies.id, users.companyId))
      .where(eq(users.id, actor.id)),
  );
  const impersonator = actor.impersonatorId
    ? await actorOf(ctx, actor.impersonatorId)
    : null;

  return {
    _id: user.id,
    role: user.role,
    email: user.email,
    full_name: user.fullName,
    username: user.username,
    photo: user.photo,
    company: company && { _id: company.id, name: company.name },
    permissions: actor.grants,
    impersonator: impersonator && {
      _id: impersonator.id,
      full_name: impersonator.fullName,
    },
    is_email_verified: user.isEmailVerified,
    is_verified_kyc: user.isKycVerified,
    state: { onboard: { is_completed: user.isOnboarded } },
    stateCompany: company && {
      app: {
        data: {
          incident_response: company.hasIncidentResponse,
          scan: company.hasScan,
        },
      },
    },
  };
}
