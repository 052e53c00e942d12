import type { Localized } from "@ronda/domain";
import { and, eq, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { conflict, notSignedIn } from "../../platform/errors";
import { isStanding } from "../accounts/account-records";
import { companyRoles, users, type UserRow } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { withdrawUnbacked } from "../invitations/withdraw-invitation";

/** A company's members are one team. The staff, with no company, are another. */
export function lockTeam(ctx: Context, companyId: string | null) {
  return takeTurn(ctx.db, `team ${companyId}`);
}

/**
 * Changes to one team take turns, and each is given the actor as they now
 * stand: of two owners who remove each other at once, one remains.
 */
export function changingTeam<Result>(
  ctx: Context,
  asker: Actor,
  change: (actor: Actor) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction(async () => {
    await lockTeam(ctx, asker.companyId);
    const [now] = await actorsWhere(ctx, eq(users.id, asker.id));
    if (!now) throw notSignedIn();
    const actor = { ...asker, role: now.role, grants: now.grants };
    const result = await change(actor);
    await withdrawUnbacked(ctx, actor);
    return result;
  });
}

/** Why this person cannot leave their place, if they are the last in it. */
export async function lastLeaderProblem(
  ctx: Context,
  user: UserRow,
): Promise<Localized | null> {
  const leaders = await leadersOf(ctx, user);
  const isLast = leaders.length === 1 && leaders[0]?.id === user.id;
  if (!isLast) return null;
  return user.companyId
    ? {
        en: "A company needs an owner. Make someone else an owner first.",
        id: "Perusahaan harus memiliki pemilik. Angkat dulu orang lain sebagai pemilik.",
      }
    : {
        en: "The platform needs a superadmin. Appoint another first.",
        id: "Platform harus memiliki superadmin. Angkat dulu superadmin lain.",
      };
}

/** Up to two of the owners, or of the superadmins. */
export function leadersOf(
  ctx: Context,
  { companyId }: Pick<UserRow, "companyId">,
) {
  return ctx.db
    .select({ id: users.id })
    .from(users)
    .leftJoin(companyRoles, eq(companyRoles.id, users.companyRoleId))
    .where(
      and(
        isStanding,
        isNull(users.suspendedAt),
        companyId
          ? and(
              eq(users.companyId, companyId),
              eq(companyRoles.builtIn, "owner"),
            )
          : eq(users.role, "superadmin"),
      ),
    )
    .limit(2);
}

export async function keepLeader(ctx: Context, user: UserRow): Promise<void> {
  const problem = await lastLeaderProblem(ctx, user);
  if (problem) throw conflict("last_leader", problem);
}
