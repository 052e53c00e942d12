import { isAdmin } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { stale } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { changingWithTeam } from "./changing-with-team";
import { followTeam } from "./follow-team";
import {
  auditIncident,
  changingIncident,
  updateIncident,
} from "./incident-records";
import { incidents } from "./incidents.table";
import { tellOfIncident } from "./tell-of-incident";

export function callStaff(
  ctx: Context,
  actor: Actor,
  id: string,
  text: string,
): Promise<void> {
  return changingIncident(ctx, actor, id, async (incident) => {
    if (incident.staffCalledAt) throw stale();
    await updateIncident(ctx, id, {
      staffCalledAt: ctx.now(),
      helpMessage: text,
    });
    await recordEntry(ctx, actor, id, { type: "staff_called", text });
    await auditIncident(ctx, actor, "incident.staff_called", incident);
    const message = { type: "incident_help" } as const;
    await tellOfIncident(ctx, actor, incident, message, ({ role }) =>
      isAdmin(role),
    );
  });
}

export function releaseStaff(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<void> {
  return changingWithTeam(ctx, actor, id, async (incident) => {
    if (!incident.staffCalledAt) throw stale();
    await updateIncident(ctx, id, { staffCalledAt: null, helpMessage: null });
    await recordEntry(ctx, actor, id, { type: "staff_released" });
    await auditIncident(ctx, actor, "incident.staff_released", incident);
    await followTeam(ctx, incident.companyId, eq(incidents.id, id));
  });
}
