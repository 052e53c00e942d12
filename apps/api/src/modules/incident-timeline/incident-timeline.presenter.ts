import type { IncidentEntry } from "@ronda/contract";
import { and, eq, isNotNull } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import type { IncidentRow } from "../incidents/incidents.table";
import { incidentEntries as entries } from "./incident-timeline.table";
import { mayWorkOn } from "./may-work-on";
import { peopleById } from "./people-by-id";
import type { TimelineRow } from "./timeline-rows";
import { wordingOf } from "./wording-of";

const subjectOf = ({ happening }: TimelineRow) =>
  "personId" in happening ? happening.personId : null;

/** Of a change. An event's or a comment's text is its wording. */
const noteOf = ({ kind, happening }: TimelineRow) =>
  (kind === "change" && "text" in happening && happening.text) || null;

export async function presentTimeline(
  ctx: Context,
  actor: Actor,
  incident: IncidentRow,
  rows: TimelineRow[],
): Promise<IncidentEntry[]> {
  const amendments = await ctx.db
    .select()
    .from(entries)
    .where(
      and(eq(entries.incidentId, incident.id), isNotNull(entries.amendsId)),
    );
  const person = await peopleById(
    ctx,
    [...rows, ...amendments].flatMap((row) => [row.actorId, subjectOf(row)]),
  );

  return rows.map((row) => {
    const { kind, happening } = row;
    const amendment = amendments.find(({ amendsId }) => amendsId === row.id);
    const mayAmend =
      kind === "event" && !amendment && mayWorkOn(actor, incident);
    return {
      _id: row.id,
      kind,
      wording: wordingOf(happening, person(subjectOf(row))?.full_name),
      note: noteOf(row),
      sha256: "sha256" in happening ? happening.sha256 : null,
      actor: person(row.actorId),
      occurred_at: row.occurredAt.toISOString(),
      recorded_at: row.recordedAt.toISOString(),
      is_correction: row.amendsId !== null,
      struck: amendment
        ? {
            by: person(amendment.actorId),
            at: amendment.recordedAt.toISOString(),
            reason: noteOf(amendment),
          }
        : null,
      allowed_actions: allowedOf({ correct: mayAmend, strike: mayAmend }),
    };
  });
}
