import {
  ADMIN_ROLES,
  ASSET_TYPES,
  CHECKLIST_LIMITS as LIMITS,
  CHECKLIST_STATUSES,
  FINDING_STATUSES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { exactText, Id, IdParams, plainText, Timestamp } from "./fields";

const Status = z.enum(CHECKLIST_STATUSES);
const ChecklistId = Id.describe(
  "What marks are sent to. It changes when the target is given another checklist.",
);
const ItemNumber = z.int().min(1).max(LIMITS.items);

const PlainItem = z.object({
  number: z.int().describe("Its place in the checklist, from 1."),
  grouping: z.string(),
  grouping_index: z.int().describe("Its group's place, from 1."),
  default_id: z.string(),
  name: z.string(),
  objectives: z.string().describe("Separated by semicolons."),
  status: Status,
  note: z.string(),
});

/** As a program's detail gives it. */
export const AssetChecklist = z.object({
  asset_id: Id,
  items: z.array(PlainItem),
});
export type AssetChecklist = z.infer<typeof AssetChecklist>;

const ChecklistItem = PlainItem.extend({
  marked_by: z.string().nullable(),
  marked_at: Timestamp.nullable(),
  noted_by: z.string().nullable(),
  findings: z
    .array(
      z.object({
        _id: Id,
        reference: z.string(),
        status: z.enum(FINDING_STATUSES),
      }),
    )
    .describe("Those started from it that the caller may read."),
});
export type ChecklistItem = z.infer<typeof ChecklistItem>;

const ChecklistRow = z.object({
  _id: ChecklistId,
  name: z.string(),
  asset_id: Id,
  asset_name: z.string(),
  asset_type: z.enum(ASSET_TYPES),
  counts: z.record(Status, z.int()),
});
export type ChecklistRow = z.infer<typeof ChecklistRow>;

const Revision = z.int().describe("Rises with each mark and note.");
const Changed = z.object({ revision: Revision });

const Checklist = z.object({
  _id: ChecklistId,
  revision: Revision,
  items: z.array(ChecklistItem),
});
export type Checklist = z.infer<typeof Checklist>;

const readers = {
  roles: ["guardian", "company", ...ADMIN_ROLES],
  permission: "finding:read",
} as const;
const testers = { roles: ["guardian"], permission: "finding:submit" } as const;

export const listChecklists = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/checklist/list/:id",
  summary: "The checklist of each of an engagement's targets, and its progress",
  access: readers,
  params: IdParams,
  response: z.object({ checklist: z.array(ChecklistRow) }),
});

export const checklistDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/checklist/detail/:id",
  summary: "The checklist of one of an engagement's targets, with its marks",
  access: readers,
  params: IdParams,
  query: z.object({
    asset: Id.optional().describe("The first target, if left out."),
  }),
  response: z.object({ checklist: Checklist }),
});

export const markChecklist = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/checklist/mark/:id",
  summary: "Give items a status, while the engagement is open",
  access: testers,
  params: IdParams,
  body: z.object({
    items: z.array(ItemNumber).min(1).max(LIMITS.items),
    status: Status,
  }),
  response: Changed,
});

export const ChecklistNote = z.object({
  note: plainText(LIMITS.note).describe(
    "The company reads it, and the report prints it.",
  ),
});

export const noteChecklistItem = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/checklist/note/:id",
  summary: "Write an item's note",
  access: testers,
  params: IdParams,
  body: ChecklistNote.extend({
    item: ItemNumber,
    previous_note: exactText(LIMITS.note)
      .default("")
      .describe("The note that was read. If it has changed: 409, with `note`."),
  }),
  response: Changed,
});

export const startChecklistFinding = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/checklist/finding/:id",
  summary:
    "Draft a finding for a failed item, or get the caller's draft for it",
  access: testers,
  params: IdParams,
  body: z.object({ item: ItemNumber }),
  response: z.object({ finding_id: Id }),
});

export const replaceChecklist = endpoint({
  method: "POST",
  path: "/bugbounty/internal/program/checklist/replace/:id",
  summary:
    "Give a target another checklist. Items with the same id and name keep their marks",
  access: { roles: ADMIN_ROLES, permission: "program:manage" },
  params: IdParams,
  body: z.object({
    template: Id,
    discard: z
      .int()
      .min(0)
      .default(0)
      .describe("How many marks may be lost. If more would: 409, with `lost`."),
  }),
  response: z.object({ checklist_id: Id }),
});
