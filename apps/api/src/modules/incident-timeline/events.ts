import type { IncidentEvent } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, invalid, notFound } from "../../platform/errors";
import { addSeconds, MINUTE } from "../../platform/time";
import { changingIncident, requireOpen } from "../incidents/incident-records";
import {
  incidentEntries as entries,
  type Happening,
} from "./incident-timeline.table";
import { recordEntry } from "./record-entry";

export function addEvent(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  { text, occurred_at }: IncidentEvent,
) {
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    requireOpen(incident);
    const occurredAt = pastTime(ctx, occurred_at);
    await recordEntry(
      ctx,
      actor,
      incident.id,
      { type: "event", text },
      occurredAt,
    );
  });
}

export function correctEvent(
  ctx: Context,
  actor: Actor,
  id: string,
  { text, occurred_at }: IncidentEvent,
) {
  const occurredAt = pastTime(ctx, occurred_at);
  return amend(ctx, actor, id, { type: "event", text }, occurredAt);
}

export function strikeEvent(
  ctx: Context,
  actor: Actor,
  id: string,
  reason: string,
) {
  return amend(ctx, actor, id, { type: "event_struck", text: reason });
}

/** The event itself is never touched: a later entry says what became of it. */
async function amend(
  ctx: Context,
  actor: Actor,
  id: string,
  amendment: Happening,
  occurredAt?: Date,
) {
  const [event] = await ctx.db
    .select({ incidentId: entries.incidentId })
    .from(entries)
    .where(and(eq(entries.id, id), eq(entries.kind, "event")));
  if (!event) throw notFound();

  await changingIncident(ctx, actor, event.incidentId, async (incident) => {
    requireOpen(incident);
    if (await ctx.db.$count(entries, eq(entries.amendsId, id))) {
      throw conflict("event_struck", {
        en: "This event has already been corrected or struck out.",
        id: "Kejadian ini sudah dikoreksi atau dicoret.",
      });
    }
    await recordEntry(ctx, actor, incident.id, amendment, occurredAt, id);
  });
}

/** "Now" on a clock that runs up to a minute fast is taken as now. */
function pastTime(ctx: Context, given: string): Date {
  const [time, now] = [new Date(given), ctx.now()];
  if (time <= now) return time;
  if (time <= addSeconds(now, MINUTE)) return now;
  throw invalid("occurred_at", {
    en: "This time is in the future.",
    id: "Waktu ini belum terjadi.",
  });
}
