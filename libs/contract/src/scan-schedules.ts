import {
  ENGINE_LIMITS,
  SCAN_ENGINES,
  SCAN_FREQUENCIES,
  SCAN_LIMITS,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, saying, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";
import { SCAN_READERS, SCAN_RUNNERS } from "./scan-access";
import { Scan } from "./scans";

export const ScanOrder = z.object({
  engine: z.enum(SCAN_ENGINES),
  targets: z
    .array(plainText(SCAN_LIMITS.target).min(1))
    .refine(
      ({ length }) => length > 0 && length <= ENGINE_LIMITS.targets,
      saying({
        en: `Give from 1 to ${ENGINE_LIMITS.targets} targets.`,
        id: `Isi 1 sampai ${ENGINE_LIMITS.targets} target.`,
      }),
    )
    .describe("Each a host name, an IP address or a URL, with a port or none."),
});
export type ScanOrder = z.output<typeof ScanOrder>;

export const ScanTiming = z.object({
  frequency: z.enum(SCAN_FREQUENCIES),
  hour: z.int().min(0).max(23).describe("In Jakarta time."),
  weekday: z.int().min(1).max(7).default(1).describe("If weekly. 1 is Monday."),
  day: z
    .int()
    .min(1)
    .max(ENGINE_LIMITS.monthDay)
    .default(1)
    .describe("Of the month, if monthly."),
});
export type ScanTiming = z.output<typeof ScanTiming>;

export const ScanSchedule = z.object({
  _id: Id,
  project: Named,
  program_id: Scan.shape.program_id,
  engine: z.enum(SCAN_ENGINES),
  target: z.string(),
  timing: ScanTiming,
  is_paused: z.boolean(),
  next_run_at: Timestamp.nullable().describe(
    "Null while it is paused, or its company is suspended or lacks the feature.",
  ),
  last_scan: Scan.pick({
    _id: true,
    status: true,
    is_cancelled: true,
    created_at: true,
  }).nullable(),
  allowed_actions: z.array(z.enum(["edit", "pause", "resume", "delete"])),
});
export type ScanSchedule = z.infer<typeof ScanSchedule>;

export const listSchedules = endpoint({
  method: "GET",
  path: "/scan/:role/schedule/list",
  summary: "Schedules of scans, searched by target",
  access: SCAN_READERS,
  query: listQuery({
    filters: { project: Id },
    sorts: ["target", "next_run_at"],
    defaultSort: "next_run_at",
  }),
  response: PageFacts.extend({ schedule: z.array(ScanSchedule) }),
});

export const createSchedules = endpoint({
  method: "POST",
  path: "/scan/:role/project/schedule/:id",
  summary:
    "Schedule an engine on a project's targets. One that is scheduled already takes the new timing",
  access: SCAN_RUNNERS,
  params: IdParams,
  body: ScanOrder.extend({ timing: ScanTiming }),
  response: z.object({ schedule: z.array(ScanSchedule) }),
  hourlyLimit: 120,
});

export const changeSchedule = endpoint({
  method: "PUT",
  path: "/scan/:role/schedule/update/:id",
  summary: "Pause or resume a schedule, or change its timing",
  access: SCAN_RUNNERS,
  params: IdParams,
  body: z.object({
    timing: ScanTiming.optional(),
    is_paused: z.boolean().optional(),
  }),
  response: z.object({ schedule: ScanSchedule }),
});

export const deleteSchedule = endpoint({
  method: "DELETE",
  path: "/scan/:role/schedule/delete/:id",
  summary: "Delete a schedule. Its scans stay",
  access: SCAN_RUNNERS,
  params: IdParams,
  response: Done,
});
