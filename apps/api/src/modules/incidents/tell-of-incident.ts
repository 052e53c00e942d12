import { ADMIN_ROLES } from "@ronda/domain";
import { and, eq, inArray, or } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import type { Message } from "../notifications/messages";
import { notifyAll } from "../notifications/notify";
import { visibleIncidents } from "./incidents.policy";
import { incidents, type IncidentRow } from "./incidents.table";

/** Those of its company, and the admins, who see it now. */
export async function readersOfIncident(
  ctx: Context,
  { id, companyId }: IncidentRow,
): Promise<Actor[]> {
  const candidates = await actorsWhere(
    ctx,
    or(eq(users.companyId, companyId), inArray(users.role, ADMIN_ROLES)),
  );
  const readers: Actor[] = [];
  for (const actor of candidates) {
    const isVisible = and(eq(incidents.id, id), visibleIncidents(actor));
    if (await ctx.db.$count(incidents, isVisible)) readers.push(actor);
  }
  return readers;
}

/** Tells the chosen of its readers, but never the one who acted. */
export async function tellOfIncident(
  ctx: Context,
  actor: Actor | null,
  incident: IncidentRow,
  message: Message,
  isChosen: (reader: Actor) => boolean,
): Promise<void> {
  const readers = await readersOfIncident(ctx, incident);
  const told = readers.filter((one) => one.id !== actor?.id && isChosen(one));
  await notifyAll(ctx, { incidentId: incident.id }, told, message);
}
