import type { Localized } from "@ronda/domain";
import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { isStanding } from "../accounts/account-records";
import { companyRoles, users, type UserRow } from "../accounts/accounts.table";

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
