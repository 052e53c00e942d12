import { ALERT_CATEGORIES, MAP_PERIODS } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Timestamp } from "./fields";

export const ThreatMap = z.object({
  origins: z.array(
    z.object({
      country: z.string().describe("Its ISO 3166-1 alpha-2 code."),
      category: z.enum(ALERT_CATEGORIES),
      count: z.int().describe("Of events, of which an alert may have many."),
    }),
  ),
  updated_at: Timestamp,
  is_demo: z.boolean(),
});
export type ThreatMap = z.infer<typeof ThreatMap>;

export const publicThreatMap = endpoint({
  method: "GET",
  path: "/incident/public/threat-map/detail",
  summary:
    "Where the alerts of companies that opted in came from, capped and rounded",
  access: "anyone",
  query: z.object({
    days: z
      .enum(MAP_PERIODS)
      .default("7")
      .describe("Days in Jakarta, the last of which is today."),
  }),
  response: ThreatMap,
});
