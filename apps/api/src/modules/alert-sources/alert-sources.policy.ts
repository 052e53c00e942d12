import { eq, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import { alertSources } from "./alert-sources.table";

export function visibleSources(actor: Actor): SQL {
  return actor.companyId && can(actor, "incident:read")
    ? eq(alertSources.companyId, actor.companyId)
    : NOTHING;
}

/** A key or a contact would outlast an impersonation. */
export const maySetUp = (actor: Actor) =>
  can(actor, "incident:manage") && !actor.impersonatorId;
