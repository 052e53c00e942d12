import type { IncidentPerson } from "@ronda/contract";
import { isGranted } from "@ronda/domain";
import { and, eq, inArray } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isStanding } from "../accounts/account-records";
import { personColumns } from "../accounts/accounts.queries";
import { companyRoles, users } from "../accounts/accounts.table";
import { grantsOf } from "../accounts/company-role";
import { findIncident } from "./incident-records";
import { readersOfIncident } from "./tell-of-incident";

export type Teammate = IncidentPerson & { isOwner: boolean };

/**
 * The members whose role lets them read incidents. The company's own standing
 * and feature are left aside, so that a pause in either costs nobody a place.
 */
export async function responseTeam(
  ctx: Context,
  companyId: string,
): Promise<Teammate[]> {
  const members = await ctx.db
    .select({ person: personColumns, role: companyRoles })
    .from(users)
    .innerJoin(companyRoles, eq(companyRoles.id, users.companyRoleId))
    .where(and(eq(users.companyId, companyId), isStanding))
    .orderBy(users.fullName, users.id);
  return members
    .filter(({ role }) => isGranted(grantsOf(role), "incident:read"))
    .map(({ person, role }) => ({
      ...person,
      can_respond: isGranted(grantsOf(role), "incident:respond"),
      isOwner: role.builtIn === "owner",
    }));
}

export async function peopleOfIncident(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<IncidentPerson[]> {
  const incident = await findIncident(ctx, actor, id);
  const readers = await readersOfIncident(ctx, incident);
  const responders = readers.filter((one) => can(one, "incident:respond"));
  const people = await ctx.db
    .select(personColumns)
    .from(users)
    .where(
      inArray(
        users.id,
        readers.map((reader) => reader.id),
      ),
    )
    .orderBy(users.fullName, users.id);
  return people.map((person) => ({
    ...person,
    can_respond: responders.some((one) => one.id === person._id),
  }));
}
