import { CASEWORK_LIMITS, type TimelineKind } from "@ronda/domain";
import { and, eq, isNull, or, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import type { Context } from "../../platform/context";
import { alerts } from "../alerts/alerts.table";
import {
  incidentEntries as entries,
  type Happening,
} from "./incident-timeline.table";
import type { Sighting } from "./wording-of";

export type TimelineRow = Omit<
  typeof entries.$inferSelect,
  "incidentId" | "happening"
> & { happening: Happening | Sighting };

/** What was recorded of an incident, and when its earliest alerts were first seen. */
export function timelineRows({ db }: Context, incidentId: string) {
  // A striking out shows on the event that it strikes, not as a row.
  const isOwnRow = or(isNull(entries.amendsId), eq(entries.kind, "event"));
  const recorded = db
    .select({
      id: entries.id,
      sequence: entries.sequence,
      kind: entries.kind,
      happening: entries.happening,
      amendsId: entries.amendsId,
      actorId: entries.actorId,
      occurredAt: entries.occurredAt,
      recordedAt: entries.recordedAt,
    })
    .from(entries)
    .where(and(eq(entries.incidentId, incidentId), isOwnRow));

  const sightings = db
    .select({
      id: alerts.id,
      // Below every entry's, so that no two rows tie.
      sequence: sql<number>`-row_number() over (order by ${alerts.firstSeenAt}, ${alerts.id})`,
      kind: sql<TimelineKind>`'alert'`,
      happening: sql<Happening>`json_build_object('type', 'alert_seen', 'name', ${alerts.title})::text`,
      amendsId: sql<string | null>`null::uuid`,
      actorId: sql<string | null>`null::uuid`,
      occurredAt: alerts.firstSeenAt,
      recordedAt: alerts.createdAt,
    })
    .from(alerts)
    .where(eq(alerts.incidentId, incidentId))
    .orderBy(alerts.firstSeenAt, alerts.id)
    .limit(CASEWORK_LIMITS.sightings);

  return unionAll(recorded, sightings).as("timeline");
}
