import {
  ADMIN_ROLES,
  ASSET_TYPES,
  CHECKLIST_LIMITS as LIMITS,
  splitObjectives,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, saying, Timestamp } from "./fields";
import { Weakness } from "./finding-inputs";
import { SheetFormat } from "./money-fields";

const bilingual = (text: z.ZodType<string, string>) =>
  z.object({ en: text.default(""), id: text.default("") });

export const ChecklistName = bilingual(plainText(LIMITS.name)).refine(
  ({ en, id }) => en || id,
  {
    path: ["en"],
    ...saying({
      en: "Write this in at least one language.",
      id: "Isi setidaknya dalam satu bahasa.",
    }),
  },
);

export const ChecklistObjectives = z
  .string()
  .overwrite((text) => splitObjectives(text).join("; "))
  .pipe(plainText(LIMITS.objectives))
  .describe("Separated by semicolons or line breaks.");

export const TemplateItem = z.object({
  default_id: plainText(LIMITS.reference)
    .default("")
    .describe("Its id in a standard, such as WSTG-INPV-05."),
  name: ChecklistName,
  objectives: bilingual(ChecklistObjectives).prefault({}),
  weakness: Weakness.nullable().default(null),
});
export type TemplateItem = z.output<typeof TemplateItem>;

const TemplateGroup = z.object({
  name: ChecklistName,
  items: z.array(TemplateItem).max(LIMITS.items),
});
export type TemplateGroup = z.output<typeof TemplateGroup>;

export const countItems = (groups: { items: unknown[] }[]) =>
  groups.reduce((sum, { items }) => sum + items.length, 0);

export const ChecklistTemplateInput = z.object({
  name: ChecklistName,
  groups: z
    .array(TemplateGroup)
    .max(LIMITS.groups)
    .refine(
      (groups) => countItems(groups) > 0 && countItems(groups) <= LIMITS.items,
      saying({
        en: `A checklist holds from 1 to ${LIMITS.items} items.`,
        id: `Checklist memuat 1 sampai ${LIMITS.items} butir.`,
      }),
    ),
});
export type ChecklistTemplateInput = z.output<typeof ChecklistTemplateInput>;

const Texts = z.object({ en: z.string(), id: z.string() });

const ChecklistTemplateRow = z.object({
  _id: Id,
  name: Texts,
  item_count: z.int(),
  asset_types: z
    .array(z.enum(ASSET_TYPES))
    .describe("Those that it is the default for."),
  updated_at: Timestamp,
  allowed_actions: z.array(z.enum(["edit", "delete"])),
});
export type ChecklistTemplateRow = z.infer<typeof ChecklistTemplateRow>;

const ChecklistTemplate = ChecklistTemplateRow.extend({
  revision: z.int(),
  groups: z.array(
    z.object({
      name: Texts,
      items: z.array(
        z.object({
          default_id: z.string(),
          name: Texts,
          objectives: Texts,
          weakness: z.string().nullable(),
        }),
      ),
    }),
  ),
});
export type ChecklistTemplate = z.infer<typeof ChecklistTemplate>;

const access = { roles: ADMIN_ROLES };
const response = z.object({ checklist: ChecklistTemplate });
const bodyLimit = 4 * 1024 * 1024;

export const listChecklistTemplates = endpoint({
  method: "GET",
  path: "/reference/internal/checklist/list",
  summary: "Every checklist that a target can be given",
  access,
  response: z.object({ checklist: z.array(ChecklistTemplateRow) }),
});

export const checklistTemplateDetail = endpoint({
  method: "GET",
  path: "/reference/internal/checklist/detail/:id",
  summary: "A checklist with its items, in both languages",
  access,
  params: IdParams,
  response,
});

export const createChecklistTemplate = endpoint({
  method: "POST",
  path: "/reference/internal/checklist/create",
  summary: "Add a checklist",
  access,
  body: ChecklistTemplateInput,
  bodyLimit,
  response,
});

export const updateChecklistTemplate = endpoint({
  method: "PUT",
  path: "/reference/internal/checklist/update/:id",
  summary: "Edit a checklist. Targets keep the copy that they were given",
  access,
  params: IdParams,
  body: ChecklistTemplateInput.extend({
    revision: z
      .int()
      .describe("The revision that was read. If it has moved on: 409."),
  }),
  bodyLimit,
  response,
});

export const deleteChecklistTemplate = endpoint({
  method: "DELETE",
  path: "/reference/internal/checklist/delete/:id",
  summary: "Delete a checklist that is no asset type's default",
  access,
  params: IdParams,
  response: Done,
});

export const setDefaultChecklist = endpoint({
  method: "POST",
  path: "/reference/internal/checklist/default/:id",
  summary: "Make a checklist the one that new targets of a type get",
  access,
  params: IdParams,
  body: z.object({ asset_type: z.enum(ASSET_TYPES) }),
  response: Done,
});

export const exportChecklistTemplate = endpoint({
  method: "GET",
  path: "/reference/internal/checklist/export/:id",
  summary: "A checklist as a spreadsheet, which can be imported again",
  access,
  params: IdParams,
  query: z.object({ format: SheetFormat }),
  isDownload: true,
  response: z.unknown(),
});
