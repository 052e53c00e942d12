import type { IncidentTask } from "@ronda/contract";
import { byPhase } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { mayWorkOn } from "../incident-timeline/may-work-on";
import { findIncident } from "../incidents/incident-records";
import { playbooksOf } from "../playbooks/playbooks.queries";
import { presentTasks } from "./incident-tasks.presenter";
import { incidentTasks } from "./incident-tasks.table";

async function taskRows(ctx: Context, incidentId: string) {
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

export async function taskList(ctx: Context, actor: Actor, id: string) {
  const incident = await findIncident(ctx, actor, id);
  const rows = await taskRows(ctx, id);
  const offered = mayWorkOn(actor, incident)
    ? await playbooksOf(ctx, incident.companyId)
    : [];
  return {
    task: await presentTasks(ctx, actor, incident, rows),
    playbook: offered.map(({ _id, name, description, tasks }) => ({
      _id,
      name,
      description,
      task_count: tasks.length,
      is_applied: rows.some(({ playbookId }) => playbookId === _id),
    })),
  };
}
