import type { Audience } from "@ronda/domain";

/** The list that each portal's finding page goes back to. */
export const LIST_PATHS: Record<Audience, string> = {
  guardian: "/dg/submission",
  company: "/dc/dashboard/findings",
  internal: "/di/report",
};
