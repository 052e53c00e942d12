import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { newReference } from "../../platform/reference";
import { recordEntry } from "../incident-timeline/record-entry";
import { publish } from "../webhooks/publish";
import { auditIncident } from "./incident-records";
import { incidentPeople, incidents, type IncidentRow } from "./incidents.table";

type NewIncident = Pick<IncidentRow, "companyId" | "title" | "severity"> &
  Partial<
    Pick<IncidentRow, "accounts" | "leadId" | "findingId" | "isRestricted">
  >;

export function openIncident(
  ctx: Context,
  actor: Actor,
  given: NewIncident,
): Promise<IncidentRow> {
  return ctx.db.transaction(async () => {
    const incident = single(
      await ctx.db
        .insert(incidents)
        .values({
          ...given,
          accounts: given.accounts ?? {},
          reference: newReference("INC"),
          createdAt: ctx.now(),
          firstLedAt: given.leadId ? ctx.now() : null,
        })
        .returning(),
    );
    if (incident.isRestricted)
      await ctx.db
        .insert(incidentPeople)
        .values({ incidentId: incident.id, userId: actor.id });
    await recordEntry(ctx, actor, incident.id, { type: "opened" });
    await auditIncident(ctx, actor, "incident.opened", incident);
    await publish(ctx, {
      type: "incident.opened",
      companyId: incident.companyId,
      ids: [incident.id],
    });
    return incident;
  });
}
