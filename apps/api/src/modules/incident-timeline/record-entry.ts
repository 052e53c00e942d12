import type { TimelineKind } from "@ronda/domain";
import { doerOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { incidentEntries, type Happening } from "./incident-timeline.table";

const kindOf = ({ type }: Happening): TimelineKind =>
  type === "event" || type === "comment" ? type : "change";

export async function recordEntry(
  ctx: Context,
  actor: Actor | null,
  incidentId: string,
  happening: Happening,
  occurredAt?: Date,
  amendsId?: string,
): Promise<void> {
  const recordedAt = ctx.now();
  await ctx.db.insert(incidentEntries).values({
    incidentId,
    happening,
    kind: kindOf(happening),
    amendsId,
    actorId: actor && doerOf(actor),
    occurredAt: occurredAt ?? recordedAt,
    recordedAt,
  });
}
