import { and, eq, isNotNull, or, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { freeTasks, hasHeldTask } from "../incident-tasks/free-tasks";
import { recordEntry } from "../incident-timeline/record-entry";
import { auditIncident, updateIncident } from "./incident-records";
import { isOpen } from "./incidents.filters";
import { incidents, type IncidentRow } from "./incidents.table";
import { admittedTo, nameOnly } from "./named-people";
import { responseTeam, type Teammate } from "./response-team";

/**
 * Takes from a company's incidents whoever has left, or lost their access.
 * The caller holds the team's lock.
 */
export async function followTeam(
  ctx: Context,
  companyId: string,
  among?: SQL,
): Promise<void> {
  const namesAnyone = or(
    eq(incidents.isRestricted, true),
    and(isOpen, or(isNotNull(incidents.leadId), hasHeldTask)),
  );
  const rows = await ctx.db
    .select()
    .from(incidents)
    .where(and(eq(incidents.companyId, companyId), namesAnyone, among));
  if (rows.length === 0) return;

  const team = await responseTeam(ctx, companyId);
  for (const incident of rows) {
    const admitted = await admittedTo(ctx, incident, team);
    const responders = admitted
      .filter((one) => one.can_respond)
      .map(({ _id }) => _id);
    await dropLostLead(ctx, incident, responders);
    await freeTasks(ctx, incident, responders);
    if (incident.isRestricted)
      await keepReachable(ctx, incident, admitted, team);
  }
}

/** A closed incident keeps its lead, as a fact of its history. */
async function dropLostLead(
  ctx: Context,
  { id, leadId, phase, revision }: IncidentRow,
  responders: string[],
) {
  if (!leadId || phase === "closed" || responders.includes(leadId)) return;
  await updateIncident(ctx, id, { leadId: null, revision: revision + 1 });
  await recordEntry(ctx, null, id, { type: "lead_changed", personId: null });
  await ctx.signals.send("incident_changed", [id]);
}

/**
 * With nobody left to work on it, it passes to the owners, of whom a company
 * always has one. So does a closed one, since its legal clocks may still run.
 */
async function keepReachable(
  ctx: Context,
  incident: IncidentRow,
  admitted: Teammate[],
  team: Teammate[],
) {
  const heirs = admitted.some((one) => one.can_respond)
    ? []
    : team.filter((one) => one.isOwner);
  const ids = [...admitted, ...heirs].map(({ _id }) => _id);
  if (!(await nameOnly(ctx, null, incident, ids))) return;
  await auditIncident(ctx, null, "incident.access_changed", incident);
  await ctx.signals.send("incident_changed", [incident.id]);
}
