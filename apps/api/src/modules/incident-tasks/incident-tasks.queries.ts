import type { IncidentTask } from "@ronda/contract";
import { byPhase } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findIncident } from "../incidents/incident-records";
import { presentTasks } from "./incident-tasks.presenter";
import { incidentTasks } from "./incident-tasks.table";

export async function taskRows(ctx: Context, incidentId: string) {
  return byPhase(
    await ctx.db
      .select()
      .from(incidentTasks)
      .where(eq(incidentTasks.incidentId, incidentId))
      .orderBy(incidentTasks.sequence),
  );
}

export async function tasksOf(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<IncidentTask[]> {
  const incident = await findIncident(ctx, actor, id);
  return presentTasks(ctx, actor, incident, await taskRows(ctx, id));
}
