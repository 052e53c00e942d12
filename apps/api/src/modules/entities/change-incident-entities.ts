import type { EntityPaste, PasteOutcome } from "@ronda/contract";
import { and, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { insertMany, isAnyOf } from "../../platform/database/bulk";
import { lockAlerts } from "../alerts/lock-alerts";
import { recordEntry } from "../incident-timeline/record-entry";
import {
  changingIncident,
  findIncident,
  requireOpen,
} from "../incidents/incident-records";
import type { IncidentRow } from "../incidents/incidents.table";
import { entities, incidentEntities } from "./entities.table";
import { outcomeOf, understand } from "./paste-outcome";
import { storeEntities } from "./store-entities";

const { entityId } = incidentEntities;

export async function addToIncident(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  body: EntityPaste,
): Promise<PasteOutcome> {
  const paste = understand(body);
  const added = ctx.db
    .select({ entityId })
    .from(incidentEntities)
    .where(eq(incidentEntities.incidentId, incidentId));
  const outcomeIn = (incident: IncidentRow) => {
    requireOpen(incident);
    const isAdded = inArray(entities.id, added);
    return outcomeOf(ctx, incident.companyId, paste, isAdded);
  };
  if (body.dry_run)
    return outcomeIn(await findIncident(ctx, actor, incidentId));

  return changingIncident(ctx, actor, incidentId, async (incident) => {
    const { companyId } = incident;
    const outcome = await outcomeIn(incident);
    const names = outcome.entities.filter((one) => one.is_new);
    if (!names.length) return outcome;

    await lockAlerts(ctx, companyId);
    const idOf = await storeEntities(ctx, companyId, names, { byHand: true });
    const addedAt = ctx.now();
    await insertMany(
      ctx.db,
      incidentEntities,
      names.map((name) => ({ incidentId, entityId: idOf(name), addedAt })),
    );
    await recordEntry(ctx, actor, incidentId, {
      type: "entities_added",
      count: names.length,
    });
    return outcome;
  });
}

export function removeFromIncident(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  ids: string[],
) {
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    requireOpen(incident);
    await lockAlerts(ctx, incident.companyId);
    const { length: count } = await ctx.db
      .delete(incidentEntities)
      .where(
        and(
          eq(incidentEntities.incidentId, incidentId),
          isAnyOf(entityId, ids),
        ),
      )
      .returning({ entityId });
    if (count)
      await recordEntry(ctx, actor, incidentId, {
        type: "entities_removed",
        count,
      });
    return { removed: count };
  });
}
