import {
  VULNERABILITY_SEVERITIES,
  type VulnerabilityStatus,
} from "@ronda/domain";
import { gt, sql } from "drizzle-orm";
import { projects } from "../projects/projects.table";
import { vulnerabilities } from "./vulnerabilities.table";

const { decision, closedAt, acceptedUntil, openedAt, severity } =
  vulnerabilities;

/** Derived, so that an accepted risk is open again the moment that it expires. */
export const statusAt = (now: Date) => sql<VulnerabilityStatus>`(case
  when ${decision} = 'false_positive' then 'false_positive'
  when ${closedAt} is not null then 'closed'
  when ${decision} = 'accepted_risk' and ${gt(acceptedUntil, now)} then 'accepted_risk'
  else 'open' end)`;

/** Null unless it is open, and for a severity that has no days. Joins projects. */
export const dueAt = (now: Date) =>
  sql<Date | null>`(case when ${statusAt(now)} = 'open'
    then ${openedAt} + (${projects.dueDays} ->> ${severity})::int * interval '24 hours' end)`.mapWith(
    openedAt,
  );

/** Joins projects. */
export const isOverdueAt = (now: Date) =>
  sql<boolean>`coalesce(${dueAt(now)} < ${now.toISOString()}, false)`;

/** From 1, for informational. */
export const severityRank = sql<number>`array_position(${sql.param(VULNERABILITY_SEVERITIES)}::text[], ${severity})`;
