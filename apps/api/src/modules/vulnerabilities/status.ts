import type { VulnerabilityStatus } from "@ronda/domain";
import { gt, sql } from "drizzle-orm";
import { vulnerabilities } from "./vulnerabilities.table";

const { decision, closedAt, acceptedUntil } = vulnerabilities;

/** Derived, so that an accepted risk is open again the moment that it expires. */
export const statusAt = (now: Date) => sql<VulnerabilityStatus>`(case
  when ${decision} = 'false_positive' then 'false_positive'
  when ${closedAt} is not null then 'closed'
  when ${decision} = 'accepted_risk' and ${gt(acceptedUntil, now)} then 'accepted_risk'
  else 'open' end)`;
