import type { NewIncident } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import { can, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { conflict, forbidden } from "../../platform/errors";
import { findFinding } from "../findings/finding-records";
import { lockTeam } from "../team/changing-team";
import { followTeam } from "./follow-team";
import { visibleIncidents } from "./incidents.policy";
import { incidents, type IncidentRow } from "./incidents.table";
import { openIncident } from "./open-incident";
import { tellOfIncident } from "./tell-of-incident";

export function createIncident(
  ctx: Context,
  actor: Actor,
  { title, severity, is_restricted, summary }: NewIncident,
  findingId?: string,
): Promise<IncidentRow> {
  return ctx.db.transaction(async () => {
    if (is_restricted && actor.impersonatorId) {
      throw forbidden({
        en: "Someone who is impersonating cannot restrict an incident.",
        id: "Insiden tidak dapat dibatasi saat masuk sebagai pengguna lain.",
      });
    }
    const companyId = companyIdOf(actor);
    // Its only reader may be leaving the team at this very moment.
    if (is_restricted) await lockTeam(ctx, companyId);
    const incident = await openIncident(ctx, actor, {
      companyId,
      title,
      severity,
      isRestricted: is_restricted,
      accounts: summary ? { summary } : {},
      findingId,
    });
    if (is_restricted)
      await followTeam(ctx, companyId, eq(incidents.id, incident.id));
    if (severity === "high" || severity === "critical") {
      const message = { type: "incident_opened" } as const;
      await tellOfIncident(ctx, actor, incident, message, (reader) =>
        can(reader, "incident:respond"),
      );
    }
    return incident;
  });
}

/** Leaves the finding untouched, so its guardians and staff learn nothing. */
export function escalateFinding(
  ctx: Context,
  actor: Actor,
  findingId: string,
  body: NewIncident,
): Promise<IncidentRow> {
  return ctx.db.transaction(async () => {
    await findFinding(ctx, actor, findingId);
    await takeTurn(ctx.db, `escalation ${findingId}`);
    // A refusal on account of a hidden incident would give that one away.
    const isEarlier = and(
      eq(incidents.findingId, findingId),
      visibleIncidents(actor),
    );
    if (await ctx.db.$count(incidents, isEarlier)) {
      throw conflict("already_escalated", {
        en: "This finding already has an incident.",
        id: "Temuan ini sudah memiliki insiden.",
      });
    }
    return createIncident(ctx, actor, body, findingId);
  });
}
