import { BREACH_HOURS } from "@ronda/domain";
import { and, eq, isNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { auditIncident } from "../incidents/incident-records";
import {
  breachKnownAt,
  noticesOf,
  pastTime,
  requireBreach,
} from "./breach-records";
import { breaches, notices } from "./breaches.table";
import { changingBreach } from "./changing-breach";
import {
  clockFrom,
  dutyTo,
  requireChanged,
  restartClocks,
} from "./notice-clocks";
import { lockRegulators } from "./regulators";

const LEGAL_DUTIES = (["subjects", "authority"] as const).map((recipient) => ({
  recipient,
  hours: BREACH_HOURS,
  followsBreach: true,
}));

export function markBreach(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  body: { known_at: string },
) {
  return changingBreach(ctx, actor, incidentId, async (incident) => {
    const knownAt = pastTime(ctx, "known_at", body.known_at);
    if (await breachKnownAt(ctx, incidentId))
      throw conflict("already_a_breach", {
        en: "This incident is marked as a breach already.",
        id: "Insiden ini sudah ditandai sebagai kebocoran data pribadi.",
      });
    await ctx.db.insert(breaches).values({ incidentId, knownAt });

    // What was sent under a mark that was then withdrawn still counts.
    await restartClocks(ctx, await followers(ctx, incidentId), knownAt);
    const regulators = await lockRegulators(ctx, incident.companyId);
    const duties = [...LEGAL_DUTIES, ...regulators.map(dutyTo)]
      .filter((duty) => duty.followsBreach)
      .map((duty) => ({
        ...duty,
        ...clockFrom(knownAt, duty.hours),
        incidentId,
        starterId: actor.id,
      }));
    await ctx.db.insert(notices).values(duties).onConflictDoNothing();

    await recordEntry(ctx, actor, incidentId, {
      type: "breach_marked",
      knownAt: knownAt.toISOString(),
    });
    await auditIncident(ctx, actor, "incident.breach_changed", incident);
  });
}

export function moveBreach(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  body: { known_at: string; reason: string },
) {
  return changingBreach(ctx, actor, incidentId, async (incident) => {
    const knownAt = pastTime(ctx, "known_at", body.known_at);
    requireChanged(await requireBreach(ctx, incidentId), knownAt);
    await ctx.db
      .update(breaches)
      .set({ knownAt })
      .where(eq(breaches.incidentId, incidentId));
    await restartClocks(ctx, await followers(ctx, incidentId), knownAt);

    await recordEntry(ctx, actor, incidentId, {
      type: "breach_moved",
      knownAt: knownAt.toISOString(),
      text: body.reason,
    });
    await auditIncident(ctx, actor, "incident.breach_changed", incident);
  });
}

/** The facts stay, and so does each notice that was sent. */
export function withdrawBreach(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  { reason }: { reason: string },
) {
  return changingBreach(ctx, actor, incidentId, async (incident) => {
    await requireBreach(ctx, incidentId);
    await ctx.db.delete(breaches).where(eq(breaches.incidentId, incidentId));
    await ctx.db
      .delete(notices)
      .where(
        and(
          eq(notices.incidentId, incidentId),
          notices.followsBreach,
          isNull(notices.sentAt),
        ),
      );

    await recordEntry(ctx, actor, incidentId, {
      type: "breach_withdrawn",
      text: reason,
    });
    await auditIncident(ctx, actor, "incident.breach_changed", incident);
  });
}

async function followers(ctx: Context, incidentId: string) {
  return (await noticesOf(ctx, incidentId)).filter((one) => one.followsBreach);
}
