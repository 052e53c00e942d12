import { doerOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { recordEntry } from "../incident-timeline/record-entry";
import { takesNoteFrom } from "./incident-tasks.presenter";
import { alreadyDone, changingTask, updateTask } from "./task-records";

/** Of two people's ticks the first stands. The second is refused only if a note would be lost. */
export function completeTask(
  ctx: Context,
  actor: Actor,
  id: string,
  given?: string,
) {
  const note = given?.trim() ? given : undefined;
  return changingTask(ctx, actor, id, async (task, incident) => {
    if (task.doneAt && !note) return task;
    if (!takesNoteFrom(actor, task)) throw alreadyDone();
    await recordEntry(ctx, actor, incident.id, {
      type: task.doneAt ? "task_noted" : "task_done",
      name: task.title,
      text: note,
    });
    const doneAt = task.doneAt ?? ctx.now();
    return updateTask(ctx, task, { doneAt, doneById: doerOf(actor), note });
  });
}

/** Who had done it, and their note, stay on the timeline. */
export function reopenTask(ctx: Context, actor: Actor, id: string) {
  return changingTask(ctx, actor, id, async (task, incident) => {
    if (!task.doneAt) return task;
    await recordEntry(ctx, actor, incident.id, {
      type: "task_reopened",
      name: task.title,
    });
    return updateTask(ctx, task, { doneAt: null, doneById: null, note: null });
  });
}
