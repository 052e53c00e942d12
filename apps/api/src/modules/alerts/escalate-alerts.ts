import type { NewIncident } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { recordEntry } from "../incident-timeline/record-entry";
import { createIncident } from "../incidents/create-incident";
import { changingIncident, requireOpen } from "../incidents/incident-records";
import { moveAlerts } from "./move-alerts";

/** If someone else has taken all the alerts meanwhile, no incident is opened. */
export function escalateAlerts(
  ctx: Context,
  actor: Actor,
  ids: string[],
  fields: NewIncident,
) {
  return ctx.db.transaction(async () => {
    const incident = await createIncident(ctx, actor, fields);
    return mergeAlerts(ctx, actor, ids, incident.id);
  });
}

export function mergeAlerts(
  ctx: Context,
  actor: Actor,
  ids: string[],
  into: string,
) {
  return changingIncident(ctx, actor, into, async (incident) => {
    requireOpen(incident);
    const handled = await moveAlerts(ctx, actor, {
      action: "merge",
      ids,
      into,
    });
    await recordEntry(ctx, actor, into, {
      type: "alerts_added",
      count: handled.changed,
    });
    const { reference, title } = incident;
    return { ...handled, incident: { _id: into, reference, title } };
  });
}

export function removeAlerts(
  ctx: Context,
  actor: Actor,
  ids: string[],
  outOf: string,
) {
  return changingIncident(ctx, actor, outOf, async (incident) => {
    requireOpen(incident);
    const handled = await moveAlerts(ctx, actor, {
      action: "remove",
      ids,
      outOf,
    });
    await recordEntry(ctx, actor, outOf, {
      type: "alerts_removed",
      count: handled.changed,
    });
    return handled;
  });
}
