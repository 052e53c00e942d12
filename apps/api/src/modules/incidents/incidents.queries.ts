import type {
  Incident,
  InputOf,
  listIncidents,
  ResponseOf,
  RunningClock,
} from "@ronda/contract";
import { INCIDENT_PHASES, SEVERITY_BANDS } from "@ronda/domain";
import {
  and,
  eq,
  getTableColumns,
  sql,
  type Column,
  type SQL,
} from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { personColumns } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { findIncident } from "./incident-records";
import { chosenIncidents, isOpen } from "./incidents.filters";
import { allowedIncidentActions, visibleIncidents } from "./incidents.policy";
import {
  byDueTime,
  presentAccounts,
  presentClocks,
  presentRow,
} from "./incidents.presenter";
import { incidentPeople, incidents, incidentTargets } from "./incidents.table";

// The accounts are long, so they are read only when shown.
const { accounts, ...lightColumns } = getTableColumns(incidents);

export function selectIncidents(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      incident: lightColumns,
      company: { _id: companies.id, name: companies.name },
      lead: personColumns,
      targets: incidentTargets.targets,
    })
    .from(incidents)
    .innerJoin(companies, eq(companies.id, incidents.companyId))
    .leftJoin(users, eq(users.id, incidents.leadId))
    .leftJoin(incidentTargets, eq(incidentTargets.companyId, companies.id))
    .where(and(visibleIncidents(actor), condition));
}

export type IncidentRecord = Awaited<
  ReturnType<typeof selectIncidents>
>[number];

const placeIn = (order: readonly string[], column: Column) =>
  sql`array_position(${sql.param(order)}::text[], ${column})`;

export async function incidentList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listIncidents>["query"],
): Promise<ResponseOf<typeof listIncidents>> {
  const chosen = chosenIncidents(actor, query);
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectIncidents(ctx, actor, chosen).$dynamic(),
    sorts: {
      created_at: incidents.createdAt,
      closed_at: incidents.closedAt,
      severity: placeIn(SEVERITY_BANDS, incidents.severity),
      phase: placeIn(INCIDENT_PHASES, incidents.phase),
      title: sql`lower(${incidents.title})`,
      id: incidents.id,
    },
    unique: incidents.id,
  });
  return { ...facts, incident: rows.map((row) => presentRow(row, ctx.now())) };
}

export async function incidentById(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<Incident> {
  // Its text is given with the revision that was read in the same row.
  const incident = await findIncident(ctx, actor, id);
  const [joined] = await selectIncidents(ctx, actor, eq(incidents.id, id));
  if (!joined) throw notFound();
  const record = { ...joined, incident };
  return {
    ...presentRow(record, ctx.now()),
    accounts: presentAccounts(incident.accounts),
    people: await namedPeople(ctx, id),
    finding: await readableFinding(ctx, actor, incident.findingId),
    help_message: incident.helpMessage,
    clocks: presentClocks(record, ctx.now()),
    revision: incident.revision,
    allowed_actions: allowedIncidentActions(actor, incident),
  };
}

/** Each open incident's next clock, the soonest first. */
export async function runningClocks(
  ctx: Context,
  actor: Actor,
): Promise<RunningClock[]> {
  const records = await selectIncidents(ctx, actor, isOpen);
  return records
    .map((record) => presentRow(record, ctx.now()))
    .flatMap(({ _id, reference, title, severity, clock }) =>
      clock ? [{ incident: { _id, reference, title }, severity, clock }] : [],
    )
    .sort((a, b) => byDueTime(a.clock, b.clock));
}

function namedPeople(ctx: Context, incidentId: string) {
  return ctx.db
    .select(personColumns)
    .from(incidentPeople)
    .innerJoin(users, eq(users.id, incidentPeople.userId))
    .where(eq(incidentPeople.incidentId, incidentId))
    .orderBy(users.fullName, users.id);
}

async function readableFinding(ctx: Context, actor: Actor, id: string | null) {
  if (!id) return null;
  const { reference, title } = findings;
  const [finding = null] = await ctx.db
    .select({ _id: findings.id, reference, title })
    .from(findings)
    .where(and(eq(findings.id, id), visibleFindings(actor)));
  return finding;
}
