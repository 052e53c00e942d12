import { CASEWORK_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { Moment, Wording } from "./casework-fields";
import { endpoint } from "./endpoint";
import { Done, exactText, Id, IdParams, Timestamp } from "./fields";
import { Person } from "./finding-records";
import { INCIDENT_READERS, INCIDENT_RESPONDERS } from "./incident-access";
import { PlaybookTask, PlaybookTaskInput } from "./playbooks";

export const IncidentTask = PlaybookTask.extend({
  _id: Id,
  assignee: Person.nullable(),
  due_at: Timestamp.nullable(),
  done_at: Timestamp.nullable(),
  done_by: Person.nullable(),
  note: z.string().nullable(),
  revision: z.int().describe("Of two answers, the higher is the later."),
  allowed_actions: z.array(z.enum(["tick", "note", "edit", "remove"])),
});
export type IncidentTask = z.infer<typeof IncidentTask>;

export const OfferedPlaybook = z.object({
  _id: Id,
  name: Wording,
  description: Wording,
  task_count: z.int(),
  is_applied: z.boolean(),
});
export type OfferedPlaybook = z.infer<typeof OfferedPlaybook>;

export const IncidentTaskInput = PlaybookTaskInput.extend({
  assignee: Id.nullish(),
  due_at: Moment.nullish(),
});
export type IncidentTaskInput = z.infer<typeof IncidentTaskInput>;

export const TaskNote = z.object({
  note: exactText(CASEWORK_LIMITS.note).optional(),
});

export const listIncidentTasks = endpoint({
  method: "GET",
  path: "/incident/:role/task/list/:id",
  summary: "An incident's tasks by phase, and the playbooks that it can take",
  access: INCIDENT_READERS,
  params: IdParams,
  response: z.object({
    task: z.array(IncidentTask),
    playbook: z.array(OfferedPlaybook),
  }),
});

const writing = {
  method: "POST",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
  response: z.object({ task: IncidentTask }),
} as const;

export const applyPlaybook = endpoint({
  ...writing,
  path: "/incident/:role/playbook/apply/:id",
  summary: "Copy a playbook's tasks into an incident, once",
  body: z.object({ playbook: Id }),
  response: Done,
});

export const addIncidentTask = endpoint({
  ...writing,
  path: "/incident/:role/task/create/:id",
  summary: "Add a task to an incident",
  body: IncidentTaskInput,
});

export const updateIncidentTask = endpoint({
  ...writing,
  method: "PUT",
  path: "/incident/:role/task/update/:id",
  summary: "Change the given fields of a task that is not done",
  body: IncidentTaskInput.partial(),
});

export const completeIncidentTask = endpoint({
  ...writing,
  path: "/incident/:role/task/complete/:id",
  summary: "Tick a task. The first tick stands, and its maker may add a note",
  body: TaskNote,
});

export const reopenIncidentTask = endpoint({
  ...writing,
  path: "/incident/:role/task/reopen/:id",
  summary: "Take the tick off a task",
});

export const removeIncidentTask = endpoint({
  ...writing,
  method: "DELETE",
  path: "/incident/:role/task/delete/:id",
  summary: "Remove a task that is not done",
  response: Done,
});
