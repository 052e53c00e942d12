import type { IncidentTaskInput } from "@ronda/contract";
import {
  inEveryLanguage,
  keepingTranslation,
  type Localized,
} from "@ronda/domain";
import { eq } from "drizzle-orm";
import { isDeepStrictEqual } from "node:util";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { invalid } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { changingIncident, requireOpen } from "../incidents/incident-records";
import type { IncidentRow } from "../incidents/incidents.table";
import {
  readersOfIncident,
  tellOfIncident,
} from "../incidents/tell-of-incident";
import { presentTasks } from "./incident-tasks.presenter";
import { incidentTasks } from "./incident-tasks.table";
import {
  alreadyDone,
  changingTask,
  requireRoomFor,
  updateTask,
} from "./task-records";

export function addTask(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  input: IncidentTaskInput,
) {
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    requireOpen(incident);
    await requireRoomFor(ctx, 1, incident);
    if (input.assignee) await handOver(ctx, actor, incident, input.assignee);
    const added = await ctx.db
      .insert(incidentTasks)
      .values({
        incidentId,
        phase: input.phase,
        title: inEveryLanguage(input.title),
        guidance: inEveryLanguage(input.guidance ?? ""),
        assigneeId: input.assignee,
        dueAt: dateOf(input.due_at),
      })
      .returning();
    await recordEntry(ctx, actor, incidentId, {
      type: "task_added",
      name: input.title,
    });
    return single(await presentTasks(ctx, actor, incident, added));
  });
}

/** What is left out stays, so two people can change different fields at once. */
export function editTask(
  ctx: Context,
  actor: Actor,
  id: string,
  input: Partial<IncidentTaskInput>,
) {
  return changingTask(ctx, actor, id, async (task, incident) => {
    if (task.doneAt) throw alreadyDone();
    if (input.assignee && input.assignee !== task.assigneeId)
      await handOver(ctx, actor, incident, input.assignee);
    const edited = await updateTask(ctx, task, {
      phase: input.phase,
      title: reworded(task.title, input.title),
      guidance: reworded(task.guidance, input.guidance),
      assigneeId: input.assignee,
      dueAt: dateOf(input.due_at),
    });
    if (!isDeepStrictEqual(task, { ...edited, revision: task.revision }))
      await recordEntry(ctx, actor, incident.id, {
        type: "task_edited",
        name: edited.title,
      });
    return edited;
  });
}

export function removeTask(ctx: Context, actor: Actor, id: string) {
  return changingTask(ctx, actor, id, async (task, incident) => {
    if (task.doneAt) throw alreadyDone();
    await ctx.db.delete(incidentTasks).where(eq(incidentTasks.id, id));
    await recordEntry(ctx, actor, incident.id, {
      type: "task_removed",
      name: task.title,
    });
    return task;
  });
}

async function handOver(
  ctx: Context,
  actor: Actor,
  incident: IncidentRow,
  assigneeId: string,
) {
  const isAssignee = (one: Actor) =>
    one.id === assigneeId && can(one, "incident:respond");
  if (!(await readersOfIncident(ctx, incident)).some(isAssignee)) {
    throw invalid("assignee", {
      en: "Choose someone who sees this incident and may work on it.",
      id: "Pilih orang yang dapat melihat dan menangani insiden ini.",
    });
  }
  await tellOfIncident(
    ctx,
    actor,
    incident,
    { type: "incident_task" },
    isAssignee,
  );
}

const reworded = (text: Localized, typed: string | undefined) =>
  typed === undefined ? text : keepingTranslation(typed, [text]);

const dateOf = (time: string | null | undefined) =>
  typeof time === "string" ? new Date(time) : time;
