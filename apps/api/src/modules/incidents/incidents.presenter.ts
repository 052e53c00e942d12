import type { Incident, IncidentClock, IncidentRow } from "@ronda/contract";
import {
  DEFAULT_INCIDENT_TARGETS,
  readIncidentClocks,
  type IncidentAccount,
} from "@ronda/domain";
import type { IncidentRecord } from "./incidents.queries";

const timestampOf = (time: Date | number | null) =>
  time === null ? null : new Date(time).toISOString();

export function presentClocks(
  { incident, targets }: IncidentRecord,
  now: Date,
): IncidentClock[] {
  const history = {
    openedAt: incident.createdAt.getTime(),
    firstLedAt: incident.firstLedAt?.getTime() ?? null,
    phaseChanges: incident.phaseChanges,
  };
  const inForce = incident.targets ?? targets ?? DEFAULT_INCIDENT_TARGETS;
  return readIncidentClocks(history, inForce[incident.severity]).map(
    ({ kind, dueAt, stoppedAt, seconds }) => ({
      kind,
      state: stoppedAt === null ? "running" : "done",
      started_at: incident.createdAt.toISOString(),
      due_at: timestampOf(dueAt),
      stopped_at: timestampOf(stoppedAt),
      seconds,
      is_overdue: dueAt !== null && dueAt < (stoppedAt ?? now.getTime()),
    }),
  );
}

export const byDueTime = (a: IncidentClock, b: IncidentClock) =>
  (a.due_at ?? "").localeCompare(b.due_at ?? "");

export function presentRow(record: IncidentRecord, now: Date): IncidentRow {
  const { incident, company, lead } = record;
  const [clock = null] = presentClocks(record, now)
    .filter(({ state }) => state === "running")
    .sort(byDueTime);
  return {
    _id: incident.id,
    reference: incident.reference,
    title: incident.title,
    company,
    severity: incident.severity,
    phase: incident.phase,
    lead,
    is_restricted: incident.isRestricted,
    staff_called_at: timestampOf(incident.staffCalledAt),
    clock,
    created_at: incident.createdAt.toISOString(),
    closed_at: timestampOf(incident.closedAt),
  };
}

export function presentAccounts(
  written: Partial<Record<IncidentAccount, string>>,
): Incident["accounts"] {
  return { summary: "", impact: "", root_cause: "", lessons: "", ...written };
}
