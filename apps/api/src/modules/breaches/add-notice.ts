import { REQUIRED } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, invalid, notFound } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { auditIncident } from "../incidents/incident-records";
import type { IncidentRow } from "../incidents/incidents.table";
import { pastTime, requireBreach } from "./breach-records";
import { notices } from "./breaches.table";
import { changingBreach } from "./changing-breach";
import { clockFrom, dutyTo } from "./notice-clocks";
import { nameOf } from "./notices.presenter";
import { lockRegulators } from "./regulators";

/** Article 46(3) sets no time for it. */
export function addPublicNotice(ctx: Context, actor: Actor, id: string) {
  return changingBreach(ctx, actor, id, async (incident) =>
    addNotice(ctx, actor, incident, {
      recipient: "public",
      followsBreach: true,
      ...clockFrom(await requireBreach(ctx, id), null),
    }),
  );
}

export function addRegulatorNotice(
  ctx: Context,
  actor: Actor,
  id: string,
  body: { regulator: string; known_at?: string },
) {
  return changingBreach(ctx, actor, id, async (incident) => {
    const regulators = await lockRegulators(ctx, incident.companyId);
    const regulator = regulators.find((one) => one.id === body.regulator);
    if (!regulator) throw notFound();
    const duty = dutyTo(regulator);
    const knownAt = duty.followsBreach
      ? await requireBreach(ctx, id)
      : givenTime(ctx, body.known_at);
    await addNotice(ctx, actor, incident, {
      ...duty,
      ...clockFrom(knownAt, duty.hours),
    });
  });
}

function givenTime(ctx: Context, knownAt: string | undefined): Date {
  if (!knownAt) throw invalid("known_at", REQUIRED);
  return pastTime(ctx, "known_at", knownAt);
}

async function addNotice(
  ctx: Context,
  actor: Actor,
  incident: IncidentRow,
  duty: Omit<typeof notices.$inferInsert, "incidentId" | "starterId">,
): Promise<void> {
  const [notice] = await ctx.db
    .insert(notices)
    .values({ ...duty, incidentId: incident.id, starterId: actor.id })
    .onConflictDoNothing()
    .returning();
  if (!notice)
    throw conflict("notice_exists", {
      en: "This incident has that notice already.",
      id: "Pemberitahuan tersebut sudah ada pada insiden ini.",
    });

  await recordEntry(ctx, actor, incident.id, {
    type: "notice_added",
    name: nameOf(notice),
    knownAt: notice.knownAt.toISOString(),
  });
  await auditIncident(ctx, actor, "incident.notice_changed", incident);
}
