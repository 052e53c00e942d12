import type { IncidentTask } from "@ronda/contract";
import { CASEWORK_LIMITS } from "@ronda/domain";
import { eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict, notFound } from "../../platform/errors";
import { changingIncident, requireOpen } from "../incidents/incident-records";
import type { IncidentRow } from "../incidents/incidents.table";
import { presentTasks } from "./incident-tasks.presenter";
import { incidentTasks as tasks, type TaskRow } from "./incident-tasks.table";

async function findUnchecked(ctx: Context, id: string): Promise<TaskRow> {
  const [task] = await ctx.db.select().from(tasks).where(eq(tasks.id, id));
  if (!task) throw notFound();
  return task;
}

/** Gives `change` the task as it is once its turn has come, and answers with what that returns. */
export async function changingTask(
  ctx: Context,
  actor: Actor,
  id: string,
  change: (task: TaskRow, incident: IncidentRow) => Promise<TaskRow>,
): Promise<IncidentTask> {
  const { incidentId } = await findUnchecked(ctx, id);
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    requireOpen(incident);
    const task = await change(await findUnchecked(ctx, id), incident);
    return single(await presentTasks(ctx, actor, incident, [task]));
  });
}

export async function updateTask(
  ctx: Context,
  { id }: TaskRow,
  changes: Partial<Omit<TaskRow, "sequence">>,
): Promise<TaskRow> {
  return single(
    await ctx.db
      .update(tasks)
      .set({ ...changes, revision: sql`${tasks.revision} + 1` })
      .where(eq(tasks.id, id))
      .returning(),
  );
}

export const alreadyDone = () =>
  conflict("task_done", {
    en: "This task is already done. Reopen it first.",
    id: "Tugas ini sudah selesai. Buka kembali terlebih dahulu.",
  });

export async function requireRoomFor(
  ctx: Context,
  count: number,
  { id }: IncidentRow,
) {
  const { incidentTasks: limit } = CASEWORK_LIMITS;
  const held = await ctx.db.$count(tasks, eq(tasks.incidentId, id));
  if (held + count <= limit) return;
  throw conflict("too_many", {
    en: `An incident holds at most ${limit} tasks.`,
    id: `Satu insiden memuat paling banyak ${limit} tugas.`,
  });
}
