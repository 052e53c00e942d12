import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { companies } from "../../src/modules/accounts/accounts.table";
import { storeAlerts } from "../../src/modules/alert-intake/store-alerts";
import { alertSources } from "../../src/modules/alert-sources/alert-sources.table";
import { openIncident } from "../../src/modules/incidents/open-incident";

/** The owner of a company that has the feature. */
export async function respondingCompany(world, name = "PT Siaga") {
  const { id, companyId } = await world.company(name);
  await world.ctx.db
    .update(companies)
    .set({ hasIncidentResponse: true })
    .where(eq(companies.id, companyId));
  return world.signedIn(id);
}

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
