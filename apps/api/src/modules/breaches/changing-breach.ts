import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { changingIncident } from "../incidents/incident-records";
import type { IncidentRow } from "../incidents/incidents.table";
import { notices, type NoticeRow } from "./breaches.table";
import { remindOf } from "./watch-deadlines";

/** Makes a change, sends the reminder that it made due, and returns the incident's id. */
export function changingBreach(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  change: (incident: IncidentRow) => Promise<void>,
): Promise<string> {
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    await change(incident);
    await remindOf(ctx, incident);
    return incidentId;
  });
}

export async function changingNotice(
  ctx: Context,
  actor: Actor,
  id: string,
  change: (notice: NoticeRow, incident: IncidentRow) => Promise<void>,
): Promise<string> {
  const { incidentId } = await findNotice(ctx, id);
  // It may have changed while this waited for its turn.
  return changingBreach(ctx, actor, incidentId, async (incident) =>
    change(await findNotice(ctx, id), incident),
  );
}

async function findNotice(ctx: Context, id: string): Promise<NoticeRow> {
  const [notice] = await ctx.db
    .select()
    .from(notices)
    .where(eq(notices.id, id));
  if (!notice) throw notFound();
  return notice;
}
