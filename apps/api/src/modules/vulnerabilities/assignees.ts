import type { Named } from "@ronda/contract";
import { and, eq, type SQL } from "drizzle-orm";
import { can, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isStanding } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";

/** Only they count as assignees. What is given to anyone else shows as nobody's. */
export async function scanReadersWhere(
  ctx: Context,
  condition: SQL,
): Promise<Named[]> {
  const people = await actorsWhere(ctx, and(isStanding, condition));
  return people
    .filter((one) => can(one, "scan:read"))
    .map(({ id, fullName }) => ({ _id: id, name: fullName }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function assigneesFor(ctx: Context, actor: Actor) {
  return scanReadersWhere(ctx, eq(users.companyId, companyIdOf(actor)));
}
