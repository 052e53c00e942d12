import { CASEWORK_LIMITS as LIMITS, TASK_PHASES } from "@ronda/domain";
import { z } from "zod";
import { Wording } from "./casework-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, saying } from "./fields";
import { ALERT_READERS, RESPONSE_MANAGERS } from "./incident-access";

export const PlaybookTask = z.object({
  phase: z.enum(TASK_PHASES),
  title: Wording,
  guidance: Wording,
});
export type PlaybookTask = z.infer<typeof PlaybookTask>;

export const Playbook = z.object({
  _id: Id,
  name: Wording,
  description: Wording,
  tasks: z.array(PlaybookTask),
  origin: z.enum(["shipped", "edited", "own"]),
  revision: z.int(),
  allowed_actions: z.array(z.enum(["edit", "reset", "delete"])),
});
export type Playbook = z.infer<typeof Playbook>;

export const PlaybookTaskInput = z.object({
  phase: z.enum(TASK_PHASES),
  title: plainText(LIMITS.title).min(1),
  guidance: plainText(LIMITS.note).optional(),
});

export const PlaybookInput = z.object({
  name: plainText(80).min(1),
  description: plainText(LIMITS.title).optional(),
  tasks: z
    .array(PlaybookTaskInput)
    .max(LIMITS.playbookTasks)
    .refine(
      (tasks) => tasks.length > 0,
      saying({
        en: "A playbook needs at least one task.",
        id: "Playbook harus berisi setidaknya satu tugas.",
      }),
    ),
});
export type PlaybookInput = z.infer<typeof PlaybookInput>;

const OnePlaybook = z.object({ playbook: Playbook });

export const listPlaybooks = endpoint({
  method: "GET",
  path: "/incident/company/playbook/list",
  summary: "The shipped playbooks as the company has them, then its own",
  access: ALERT_READERS,
  response: z.object({
    playbook: z.array(Playbook),
    allowed_actions: z.array(z.enum(["create"])),
  }),
});

export const createPlaybook = endpoint({
  method: "POST",
  path: "/incident/company/playbook/create",
  summary: "Add a playbook of the company's own",
  access: RESPONSE_MANAGERS,
  body: PlaybookInput,
  response: OnePlaybook,
});

export const updatePlaybook = endpoint({
  method: "PUT",
  path: "/incident/company/playbook/update/:id",
  summary: "Edit a playbook. Incidents keep the tasks that they have",
  access: RESPONSE_MANAGERS,
  params: IdParams,
  body: PlaybookInput.extend({ revision: z.int().min(0) }),
  response: OnePlaybook,
});

export const resetPlaybook = endpoint({
  method: "POST",
  path: "/incident/company/playbook/reset/:id",
  summary: "Drop the company's edits of a shipped playbook",
  access: RESPONSE_MANAGERS,
  params: IdParams,
  response: Done,
});

export const deletePlaybook = endpoint({
  method: "DELETE",
  path: "/incident/company/playbook/delete/:id",
  summary: "Delete one of the company's own playbooks",
  access: RESPONSE_MANAGERS,
  params: IdParams,
  response: Done,
});
