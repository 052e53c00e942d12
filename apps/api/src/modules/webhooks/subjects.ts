import {
  alertPath,
  findingPath,
  incidentPath,
  programPath,
  scanPath,
  WEBHOOK_SUBJECTS,
  type WebhookSubject,
} from "@ronda/domain";
import {
  and,
  eq,
  not,
  sql,
  type Column,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { NOTHING } from "../../platform/database/lists";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alerts } from "../alerts/alerts.table";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { visibleIncidents } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";
import { versionInForce } from "../programs/program-records";
import { visiblePrograms } from "../programs/programs.policy";
import { programs, programVersions } from "../programs/programs.table";
import { visibleProjects } from "../projects/projects.policy";
import { projects } from "../projects/projects.table";
import { scans } from "../scans/scans.table";
import type { EventData } from "./event-data";

type Facts = Omit<EventData, "url">;
type Chooser = (id: Column) => SQL;

/** A query that can stand inside another, or be read. */
function reading<Row extends Facts & { title: string }>(
  query: SQLWrapper & PromiseLike<Row[]>,
  pathOf: (row: Row) => string,
) {
  const read = async () =>
    (await query).map((row) => {
      const { title, ...data }: Facts & { title: string } = row;
      return { title, data, path: pathOf(row) };
    });
  return { query, read };
}

const isInRestrictedIncident = sql`exists (select from ${incidents} where ${eq(incidents.id, alerts.incidentId)} and ${incidents.isRestricted})`;

// A restricted incident stays out even for those named in it: a channel has other readers.
const READERS = {
  finding: ({ db }, actor, chosen) => {
    const { id, reference, title, severity, status, programId } = findings;
    return reading(
      db
        .select({
          id,
          reference,
          title,
          severity,
          status,
          program_id: programId,
        })
        .from(findings)
        .where(and(chosen(id), visibleFindings(actor))),
      (row) => findingPath("company", row.id),
    );
  },
  program: ({ db }, actor, chosen) => {
    const { id, reference, status, type } = programs;
    return reading(
      db
        .select({
          id,
          reference,
          title: programVersions.name,
          status,
          program_type: type,
        })
        .from(programs)
        .innerJoin(programVersions, versionInForce)
        .where(and(chosen(id), visiblePrograms(actor))),
      (row) => programPath("company", { _id: row.id, type: row.program_type }),
    );
  },
  scan: ({ db }, actor, chosen) => {
    const { id, status, projectId } = scans;
    return reading(
      db
        .select({ id, title: projects.name, status, project_id: projectId })
        .from(scans)
        .innerJoin(projects, eq(projects.id, projectId))
        .where(and(chosen(id), visibleProjects(actor))),
      (row) => scanPath("company", row.id),
    );
  },
  alert: ({ db }, actor, chosen) => {
    const { id, title, severity, status } = alerts;
    return reading(
      db
        .select({ id, title, severity, status })
        .from(alerts)
        .where(
          and(chosen(id), visibleAlerts(actor), not(isInRestrictedIncident)),
        ),
      (row) => alertPath(row.id),
    );
  },
  incident: ({ db }, actor, chosen) => {
    const { id, reference, title, severity, phase } = incidents;
    return reading(
      db
        .select({ id, reference, title, severity, status: phase })
        .from(incidents)
        .where(
          and(chosen(id), visibleIncidents(actor), not(incidents.isRestricted)),
        ),
      (row) => incidentPath("company", row.id),
    );
  },
} satisfies Record<
  WebhookSubject,
  (ctx: Context, actor: Actor, chosen: Chooser) => unknown
>;

/**
 * The one rule for what a webhook may tell of. It is asked when an event is
 * written, before each attempt, and for whoever reads the log.
 */
export function tellable(
  ctx: Context,
  actor: Actor,
  kind: WebhookSubject,
  chosen: Chooser,
) {
  const isAllowed = can(actor, WEBHOOK_SUBJECTS[kind]);
  return READERS[kind](ctx, actor, isAllowed ? chosen : () => NOTHING);
}
