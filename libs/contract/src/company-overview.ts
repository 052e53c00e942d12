import { SEVERITY_BANDS } from "@ronda/domain";
import { z } from "zod";
import { AlertSourceFields } from "./alert-sources";
import { RunningDeadline } from "./breach-records";
import { endpoint } from "./endpoint";
import { Day, Id } from "./fields";

export const MAX_OVERVIEW_DAYS = 366;
export const DEFAULT_OVERVIEW_DAYS = 90;
export const RISKIEST_ASSETS = 5;

export const COMPANY_STEPS = [
  "program",
  "assets",
  "funds",
  "scan",
  "alerts",
  "team",
] as const;
export type CompanyStep = (typeof COMPANY_STEPS)[number];

/** Every member may ask. A part that they may not read is null. */
const access = { roles: ["company"] } as const;

const Figure = z.object({
  count: z.int(),
  filters: z
    .record(z.string(), z.array(z.string()))
    .describe("As `q`, these give a list of `count` rows."),
});
export type Figure = z.infer<typeof Figure>;

const Band = z.enum(SEVERITY_BANDS);

const RiskyAsset = z.object({
  _id: Id,
  name: z.string(),
  worst: Band.describe("The highest severity that is open on it."),
  findings: Figure.nullable(),
  vulnerabilities: Figure.nullable(),
});
export type RiskyAsset = z.infer<typeof RiskyAsset>;

export const companyToday = endpoint({
  method: "GET",
  path: "/overview/company/today",
  summary: "What waits for the company now",
  access,
  response: z.object({
    findings: z
      .object({ decisions: Figure, overdue: Figure, open: Figure })
      .nullable(),
    vulnerabilities: z.object({ overdue: Figure }).nullable(),
    deadlines: z.array(RunningDeadline).nullable(),
    steps: z
      .array(z.object({ name: z.enum(COMPANY_STEPS), is_done: z.boolean() }))
      .nullable()
      .describe(
        "Those that the caller may take. Null once they can read a finding or a vulnerability.",
      ),
  }),
});

export const riskiestAssets = endpoint({
  method: "GET",
  path: "/overview/company/assets",
  summary: "The assets with the worst open findings and vulnerabilities",
  access: { ...access, permission: "program:read" },
  response: z.object({ assets: z.array(RiskyAsset) }),
});

const Fixes = Figure.extend({
  seconds: z.int().nullable().describe("The median time that they took."),
});
export type Fixes = z.infer<typeof Fixes>;

const FixTimes = z.object({
  all: Fixes,
  before: Fixes.describe("In as many days just before the period."),
  by_severity: z.record(Band, Fixes),
});
export type FixTimes = z.infer<typeof FixTimes>;

export const companyTrends = endpoint({
  method: "GET",
  path: "/overview/company/trends",
  summary: "Open findings by day, and the time to fix, over a period",
  access,
  query: z.object({
    last_day: Day.optional().describe("By default, today."),
    days: z.coerce
      .number<number | string>()
      .int()
      .min(1)
      .max(MAX_OVERVIEW_DAYS)
      .default(DEFAULT_OVERVIEW_DAYS),
    time_zone: AlertSourceFields.shape.time_zone
      .default("Asia/Jakarta")
      .describe("An IANA name. Days begin at its midnight."),
  }),
  response: z.object({
    findings: z
      .object({
        open: z
          .array(
            z.object({
              day: z.string(),
              filters: Figure.shape.filters.describe(
                "With a `severity`, these list what that one counts.",
              ),
              by_severity: z.record(Band, z.int()),
            }),
          )
          .describe("For each day of the period that has begun."),
        received: Figure,
        accepted_risks: Figure,
        fixed: FixTimes,
      })
      .nullable(),
    vulnerabilities: z.object({ fixed: FixTimes }).nullable(),
  }),
});
