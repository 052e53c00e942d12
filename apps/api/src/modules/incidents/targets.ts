import { DEFAULT_INCIDENT_TARGETS, type IncidentTargets } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { incidentTargets } from "./incidents.table";

export async function targetsOf(
  ctx: Context,
  companyId: string,
): Promise<IncidentTargets> {
  const [own] = await ctx.db
    .select()
    .from(incidentTargets)
    .where(eq(incidentTargets.companyId, companyId));
  return own?.targets ?? DEFAULT_INCIDENT_TARGETS;
}

export function setTargets(
  ctx: Context,
  actor: Actor,
  targets: IncidentTargets,
): Promise<void> {
  const companyId = companyIdOf(actor);
  return ctx.db.transaction(async () => {
    await ctx.db
      .insert(incidentTargets)
      .values({ companyId, targets })
      .onConflictDoUpdate({
        target: incidentTargets.companyId,
        set: { targets },
      });
    await audit(ctx, actor, {
      action: "response.configured",
      subjectId: companyId,
      companyId,
    });
  });
}
