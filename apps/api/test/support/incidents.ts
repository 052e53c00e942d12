import { randomUUID } from "node:crypto";
import { storeAlerts } from "../../src/modules/alert-intake/store-alerts";
import { alertSources } from "../../src/modules/alert-sources/alert-sources.table";
import { openIncident } from "../../src/modules/incidents/open-incident";
import { companyWith } from "./features";

export const respondingCompany = (world, name = "PT Siaga") =>
  companyWith(world, name, { hasIncidentResponse: true });

export async function newSource({ ctx }, { companyId }, name = "SIEM") {
  const [source] = await ctx.db
    .insert(alertSources)
    .values({ companyId, name, createdAt: ctx.now() })
    .returning();
  return source;
}

/** Stores an event for each set of fields, whatever format they would come in. */
export function raise({ ctx }, source, ...events) {
  return storeAlerts(
    ctx,
    source,
    events.map((fields) => ({
      format: "generic",
      identity: randomUUID(),
      rule: "ssh-failures",
      title: "Many failed sign-ins",
      severity: "medium",
      category: "brute_force",
      occurredAt: ctx.now(),
      entities: [{ type: "host", value: "web-1" }],
      origin: null,
      original: {},
      ...fields,
    })),
  );
}

/** Its id. */
export async function newIncident({ ctx }, { actor, companyId }, fields = {}) {
  const given = { companyId, title: "Break-in", severity: "high", ...fields };
  return (await openIncident(ctx, actor, given)).id;
}
