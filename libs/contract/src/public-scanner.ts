import { GRADES, SCAN_LIMITS, VULNERABILITY_SEVERITIES } from "@ronda/domain";
import { z } from "zod";
import { oneLine } from "./account-fields";
import { endpoint } from "./endpoint";

/** Nothing is stored, so a reader who changes language needs both at hand. */
const InBoth = z.object({ en: z.string(), id: z.string() });

export const GRADED_AREAS = ["connection", "page", "dns"] as const;

export const GradedCheck = z.object({
  key: z.string(),
  area: z.enum(GRADED_AREAS),
  name: InBoth,
  status: z
    .enum(["passed", "failed", "skipped"])
    .describe("`skipped` could not be run, and costs nothing."),
  praise: InBoth.nullable().describe("What a pass means. Null otherwise."),
  penalty: z.number(),
  issues: z.array(
    z.object({
      rule: z.string(),
      severity: z.enum(VULNERABILITY_SEVERITIES),
      weakness: z.string(),
      title: InBoth,
      description: InBoth,
      remediation: InBoth,
      evidence: z.string(),
    }),
  ),
});
export type GradedCheck = z.infer<typeof GradedCheck>;

export const SiteGrade = z.object({
  domain: z.string(),
  grade: z.enum(GRADES),
  score: z.number().describe("100, less the checks' penalties. At least 0."),
  checks: z.array(GradedCheck),
});
export type SiteGrade = z.infer<typeof SiteGrade>;

export const gradeDomain = endpoint({
  method: "POST",
  path: "/scan/public/scanner/grade",
  summary: "Grade a site by what a browser's visit and DNS reveal",
  access: "anyone",
  hourlyLimit: 20,
  body: z.object({
    domain: oneLine(SCAN_LIMITS.target)
      .min(1)
      .describe("A name, or a URL with it. No IP address, and no port."),
  }),
  response: z.object({ report: SiteGrade }),
});
