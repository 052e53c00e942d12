import { GROUPING_HOURS, rankOfSeverity, type EntityName } from "@ronda/domain";
import { and, eq, gte, isNull, ne } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { digestOf } from "../../platform/digest";
import type { Sender } from "../../platform/sender";
import { addSeconds, HOUR } from "../../platform/time";
import { alerts, type AlertRow } from "../alerts/alerts.table";
import { incidents } from "../incidents/incidents.table";
import type { AlertEvent } from "./alert-event";

type Group = Pick<
  AlertRow,
  "id" | "groupKey" | "severity" | "count" | "firstSeenAt" | "lastSeenAt"
>;

const REACH = GROUPING_HOURS * HOUR;

/** Gives each event its alert: one that is still being dealt with, or a new one. */
export async function groupEvents(
  ctx: Context,
  source: Sender,
  events: AlertEvent[],
) {
  const keyed = events
    .toSorted((a, b) => +a.occurredAt - +b.occurredAt)
    .map((event) => {
      const {
        format,
        rule,
        entities: [subject],
      } = event;
      const parts = [source.id, format, rule, subject?.type, subject?.value];
      return { event, groupKey: digestOf(JSON.stringify(parts)) };
    });
  const stored = await gatheringAlerts(
    ctx,
    keyed.map((one) => one.groupKey),
    keyed[0]?.event.occurredAt ?? ctx.now(),
  );
  const byKey = new Map<string, Group[]>();
  const add = (group: Group) =>
    byKey.set(group.groupKey, [group, ...(byKey.get(group.groupKey) ?? [])]);
  stored.forEach(add);

  const created: (Group &
    typeof alerts.$inferInsert & { subject?: EntityName })[] = [];
  const groupOf = new Map<AlertEvent, Group>();
  const turnedCritical = new Set<string>();
  const createdAt = ctx.now();
  for (const { event, groupKey } of keyed) {
    const { format, rule, title, severity, category, occurredAt } = event;
    let group = byKey.get(groupKey)?.find((one) => isNear(one, occurredAt));
    const wasCritical = group?.severity === "critical";
    if (group) grow(group, event);
    else {
      const alert = {
        id: randomUUID(),
        companyId: source.companyId,
        sourceId: source.id,
        groupKey,
        format,
        rule,
        title,
        severity,
        category,
        subject: event.entities[0],
        count: 1,
        firstSeenAt: occurredAt,
        lastSeenAt: occurredAt,
        createdAt,
      };
      created.push(alert);
      add((group = alert));
    }
    if (severity === "critical" && !wasCritical) turnedCritical.add(group.id);
    groupOf.set(event, group);
  }

  const touched = new Set(groupOf.values());
  return {
    created,
    grown: stored.filter((group) => touched.has(group)),
    turnedCritical: [...turnedCritical],
    alertOf: (event: AlertEvent) => (groupOf.get(event) as Group).id,
  };
}

function isNear({ firstSeenAt, lastSeenAt }: Group, time: Date) {
  return (
    addSeconds(firstSeenAt, -REACH) <= time &&
    time <= addSeconds(lastSeenAt, REACH)
  );
}

function grow(group: Group, { severity, occurredAt }: AlertEvent) {
  group.count++;
  if (rankOfSeverity(severity) > rankOfSeverity(group.severity))
    group.severity = severity;
  if (occurredAt < group.firstSeenAt) group.firstSeenAt = occurredAt;
  if (occurredAt > group.lastSeenAt) group.lastSeenAt = occurredAt;
}

/** What was dismissed, or is in a closed incident, must not swallow a new attack. */
function gatheringAlerts(
  { db }: Context,
  keys: string[],
  earliest: Date,
): Promise<Group[]> {
  const { id, groupKey, severity, count, firstSeenAt, lastSeenAt } = alerts;
  return db
    .select({ id, groupKey, severity, count, firstSeenAt, lastSeenAt })
    .from(alerts)
    .leftJoin(incidents, eq(incidents.id, alerts.incidentId))
    .where(
      and(
        isAnyOf(groupKey, [...new Set(keys)]),
        gte(lastSeenAt, addSeconds(earliest, -REACH)),
        ne(alerts.status, "dismissed"),
        isNull(incidents.closedAt),
      ),
    )
    .orderBy(lastSeenAt);
}
