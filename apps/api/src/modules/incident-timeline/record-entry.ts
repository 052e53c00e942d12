import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { incidentEntries, type Happening } from "./incident-timeline.table";

export async function recordEntry(
  ctx: Context,
  actor: Actor | null,
  incidentId: string,
  happening: Happening,
  occurredAt?: Date,
): Promise<void> {
  const recordedAt = ctx.now();
  await ctx.db.insert(incidentEntries).values({
    incidentId,
    happening,
    actorId: actor?.id,
    occurredAt: occurredAt ?? recordedAt,
    recordedAt,
  });
}
