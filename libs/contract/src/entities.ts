import {
  ASSET_TYPES,
  ENTITY_LIMITS as LIMITS,
  ENTITY_TYPES,
  INCIDENT_PHASES,
  NAME_TYPES,
  SEVERITY_BANDS,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";
import {
  ALERT_READERS,
  ALERT_RESPONDERS,
  INCIDENT_READERS,
  INCIDENT_RESPONDERS,
} from "./incident-access";
import { BooleanFilter, listQuery, MAX_PAGE_SIZE, PageFacts } from "./list";

export const EntityRef = z.object({
  _id: Id,
  type: z.enum(ENTITY_TYPES),
  value: z.string().describe("In its standard spelling, and not defanged."),
});
export type EntityRef = z.infer<typeof EntityRef>;

/** An entity in a company's list, or in an incident's. */
export const ListedEntity = EntityRef.extend({
  by_hand: z.boolean().describe("Someone added it to this list."),
  alert_count: z.int().describe("Of this list's, that the caller may see."),
  allowed_actions: z.array(z.enum(["remove"])),
});
export type ListedEntity = z.infer<typeof ListedEntity>;

export const EntitySummary = ListedEntity.extend({
  incident_count: z.int(),
  last_seen_at: Timestamp.describe("In an alert, or added by someone."),
});
export type EntitySummary = z.infer<typeof EntitySummary>;

export const Entity = EntitySummary.extend({
  first_seen_at: Timestamp,
  incidents: z
    .array(
      z.object({
        _id: Id,
        reference: z.string(),
        title: z.string(),
        severity: z.enum(SEVERITY_BANDS),
        phase: z.enum(INCIDENT_PHASES),
      }),
    )
    .describe("The 100 newest."),
  assets: z
    .array(
      z.object({
        _id: Id,
        name: z.string(),
        asset_type: z.enum(ASSET_TYPES),
        criticality: z.enum(SEVERITY_BANDS),
      }),
    )
    .nullable()
    .describe("The 5 that name it most closely. Null without `program:read`."),
});
export type Entity = z.infer<typeof Entity>;

export const EntityPaste = z.object({
  text: z.string().min(1).max(LIMITS.paste),
  type: z
    .enum(NAME_TYPES)
    .optional()
    .describe("Of the values whose type cannot be inferred."),
  dry_run: z.boolean().default(false),
});
export type EntityPaste = z.output<typeof EntityPaste>;

const Words = z.object({ line: z.int(), text: z.string() });

export const PasteOutcome = z.object({
  entities: z
    .array(
      EntityRef.omit({ _id: true }).extend({
        line: z.int(),
        is_new: z.boolean().describe("Nobody had added it to this list."),
      }),
    )
    .describe("Each once, at the first line that names it."),
  unread: z.array(Words),
  headings: z.array(Words),
});
export type PasteOutcome = z.infer<typeof PasteOutcome>;

const filters = { type: z.enum(ENTITY_TYPES), by_hand: BooleanFilter };
const pasting = {
  method: "POST",
  // JSON may take six bytes to write a character.
  bodyLimit: 7 * LIMITS.paste,
  body: EntityPaste,
  response: PasteOutcome,
} as const;
const removing = {
  method: "POST",
  body: z.object({ entities: z.array(Id).min(1).max(MAX_PAGE_SIZE) }),
  response: z.object({ removed: z.int() }),
} as const;

export const listEntities = endpoint({
  method: "GET",
  path: "/incident/company/entity/list",
  summary: "The company's entities. The search may be defanged",
  access: ALERT_READERS,
  query: listQuery({
    filters,
    sorts: ["last_seen_at"],
    defaultSort: "-last_seen_at",
  }),
  response: PageFacts.extend({ entity: z.array(EntitySummary) }),
});

export const entityDetail = endpoint({
  method: "GET",
  path: "/incident/company/entity/detail/:id",
  summary: "One entity, with its incidents and matching assets",
  access: ALERT_READERS,
  params: IdParams,
  response: z.object({ entity: Entity }),
});

export const addEntities = endpoint({
  ...pasting,
  path: "/incident/company/entity/add",
  summary: "Add the entities in a pasted text to the company's list",
  access: ALERT_RESPONDERS,
});

export const removeEntities = endpoint({
  ...removing,
  path: "/incident/company/entity/remove",
  summary: "Take back what was added to the company's list by hand",
  access: ALERT_RESPONDERS,
});

export const listIncidentEntities = endpoint({
  method: "GET",
  path: "/incident/:role/incident-entity/list/:id",
  summary: "An incident's entities: those added to it, and those of its alerts",
  access: INCIDENT_READERS,
  params: IdParams,
  query: listQuery({
    filters,
    sorts: ["value", "type", "alert_count"],
    defaultSort: "type",
  }),
  response: PageFacts.extend({ entity: z.array(ListedEntity) }),
});

export const addIncidentEntities = endpoint({
  ...pasting,
  path: "/incident/:role/incident-entity/add/:id",
  summary: "Add the entities in a pasted text to an incident",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
});

export const removeIncidentEntities = endpoint({
  ...removing,
  path: "/incident/:role/incident-entity/remove/:id",
  summary: "Take back what was added to an incident by hand",
  access: INCIDENT_RESPONDERS,
  params: IdParams,
});
