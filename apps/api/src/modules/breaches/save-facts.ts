import type { NoticeFacts } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { stale } from "../../platform/errors";
import { auditIncident } from "../incidents/incident-records";
import { factsOf } from "./breach-records";
import { noticeFacts } from "./breaches.table";
import { changingBreach } from "./changing-breach";

export function saveNoticeFacts(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  { revision, ...facts }: NoticeFacts & { revision: number },
) {
  return changingBreach(ctx, actor, incidentId, async (incident) => {
    if (revision !== (await factsOf(ctx, incidentId)).revision) throw stale();
    const set = { facts, revision: revision + 1 };
    await ctx.db
      .insert(noticeFacts)
      .values({ incidentId, ...set })
      .onConflictDoUpdate({ target: noticeFacts.incidentId, set });
    await auditIncident(ctx, actor, "incident.notice_changed", incident);
  });
}
