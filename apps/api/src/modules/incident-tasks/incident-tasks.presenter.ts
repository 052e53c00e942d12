import type { IncidentTask } from "@ronda/contract";
import { allowedOf, doerOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { mayWorkOn } from "../incident-timeline/may-work-on";
import { peopleById } from "../incident-timeline/people-by-id";
import type { IncidentRow } from "../incidents/incidents.table";
import type { TaskRow } from "./incident-tasks.table";

/** A note goes under the name of whoever ticked, and is never written over. */
export const takesNoteFrom = (actor: Actor, task: TaskRow) =>
  !task.doneAt || (task.doneById === doerOf(actor) && !task.note);

export async function presentTasks(
  ctx: Context,
  actor: Actor,
  incident: IncidentRow,
  tasks: TaskRow[],
): Promise<IncidentTask[]> {
  const mayWork = mayWorkOn(actor, incident);
  const person = await peopleById(
    ctx,
    tasks.flatMap((task) => [task.assigneeId, task.doneById]),
  );
  return tasks.map((task) => ({
    _id: task.id,
    phase: task.phase,
    title: task.title,
    guidance: task.guidance,
    assignee: person(task.assigneeId),
    due_at: task.dueAt?.toISOString() ?? null,
    done_at: task.doneAt?.toISOString() ?? null,
    done_by: person(task.doneById),
    note: task.note,
    revision: task.revision,
    allowed_actions: allowedOf({
      tick: mayWork,
      note: mayWork && takesNoteFrom(actor, task),
      edit: mayWork && !task.doneAt,
      remove: mayWork && !task.doneAt,
    }),
  }));
}
