import {
  addIncidentTask,
  applyPlaybook,
  completeIncidentTask,
  listIncidentTasks,
  removeIncidentTask,
  reopenIncidentTask,
  updateIncidentTask,
} from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { addPlaybookTasks } from "./apply-playbook";
import { addTask, editTask, removeTask } from "./edit-tasks";
import { taskList } from "./incident-tasks.queries";
import { completeTask, reopenTask } from "./tick-tasks";

export const incidentTaskRoutes = [
  route(listIncidentTasks, (ctx, { actor, params }) =>
    taskList(ctx, actor, params.id),
  ),

  route(applyPlaybook, (ctx, { actor, params, body }) =>
    done(addPlaybookTasks(ctx, actor, params.id, body.playbook)),
  ),

  route(addIncidentTask, async (ctx, { actor, params, body }) => ({
    task: await addTask(ctx, actor, params.id, body),
  })),

  route(updateIncidentTask, async (ctx, { actor, params, body }) => ({
    task: await editTask(ctx, actor, params.id, body),
  })),

  route(completeIncidentTask, async (ctx, { actor, params, body }) => ({
    task: await completeTask(ctx, actor, params.id, body.note),
  })),

  route(reopenIncidentTask, async (ctx, { actor, params }) => ({
    task: await reopenTask(ctx, actor, params.id),
  })),

  route(removeIncidentTask, (ctx, { actor, params }) =>
    done(removeTask(ctx, actor, params.id)),
  ),
];
