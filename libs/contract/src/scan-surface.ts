import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";
import { listQuery, MAX_PAGE_SIZE, PageFacts, PageQuery } from "./list";
import { SCAN_MANAGERS, SCAN_READERS } from "./scan-access";

export const SURFACE_STATES = [
  "new",
  "inventory",
  "dismissed",
  "gone",
] as const;
export type SurfaceState = (typeof SURFACE_STATES)[number];

export const SURFACE_SOURCES = ["certificate", "dns", "service"] as const;
export type SurfaceSource = (typeof SURFACE_SOURCES)[number];

export const SurfaceItem = z.object({
  _id: Id,
  name: z.string().describe("A host name, or a service as `host:port`."),
  state: z.enum(SURFACE_STATES),
  sources: z.array(
    z.object({
      source: z.enum(SURFACE_SOURCES),
      detail: z
        .string()
        .nullable()
        .describe("The service's name, or the type of the DNS record."),
    }),
  ),
  is_owned: z
    .boolean()
    .describe("Under a proved domain, or in an approved address range."),
  asset: Id.nullable().describe("The inventory's asset of this name."),
  first_seen_at: Timestamp,
  last_seen_at: Timestamp,
  allowed_actions: z.array(z.enum(["add", "dismiss", "restore"])),
});
export type SurfaceItem = z.infer<typeof SurfaceItem>;

export const listSurface = endpoint({
  method: "GET",
  path: "/scan/:role/surface/list/:id",
  summary: "The host names and open services that a project's scans have seen",
  access: SCAN_READERS,
  params: IdParams,
  query: listQuery({
    filters: { state: z.enum(SURFACE_STATES), source: z.enum(SURFACE_SOURCES) },
    sorts: ["name", "state", "first_seen_at", "last_seen_at"],
    defaultSort: "state",
  }),
  response: PageFacts.extend({ surface: z.array(SurfaceItem) }),
});

export const SurfaceChange = z.object({
  _id: Id,
  name: SurfaceItem.shape.name,
  sources: SurfaceItem.shape.sources,
  change: z.enum(["appeared", "gone"]),
});
export type SurfaceChange = z.infer<typeof SurfaceChange>;

export const listSurfaceChanges = endpoint({
  method: "GET",
  path: "/scan/:role/surface/changes/:id",
  summary: "The host names and open services that appeared or went in a scan",
  access: SCAN_READERS,
  params: IdParams,
  query: PageQuery,
  response: PageFacts.extend({
    change: z.array(SurfaceChange),
    appeared: z.int(),
    gone: z.int(),
  }),
});

const ofChosen = {
  method: "POST",
  access: SCAN_MANAGERS,
  params: IdParams,
  body: z.object({ ids: z.array(Id).min(1).max(MAX_PAGE_SIZE) }),
  response: z.object({
    count: z.int().describe("Those whose state did not allow it are left out."),
  }),
} as const;

export const addSurfaceAssets = endpoint({
  ...ofChosen,
  path: "/scan/company/surface/add/:id",
  summary:
    "Add proposals to the inventory and to their project. It needs program:manage too",
});

export const dismissSurface = endpoint({
  ...ofChosen,
  path: "/scan/company/surface/dismiss/:id",
  summary: "Dismiss a project's proposals, for later scans too",
});

export const restoreSurface = endpoint({
  ...ofChosen,
  path: "/scan/company/surface/restore/:id",
  summary: "Propose again what was dismissed",
});
