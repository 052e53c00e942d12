import type { Incident } from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import {
  and,
  eq,
  isNotNull,
  isNull,
  not,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { allowedOf, can, isInPerson, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import { companies } from "../accounts/accounts.table";
import {
  incidentPeople as people,
  incidents,
  type IncidentRow,
} from "./incidents.table";

/** The one rule for who sees an incident, and all that is part of it. */
export function visibleIncidents(actor: Actor): SQL {
  if (!can(actor, "incident:read")) return NOTHING;
  const isCalled = isNotNull(incidents.staffCalledAt);
  if (isAdmin(actor.role)) {
    const withFeature = sql`select ${companies.id} from ${companies} where ${companies.hasIncidentResponse}`;
    return sql`(${isCalled} and ${incidents.companyId} in (${withFeature}))`;
  }
  if (!actor.companyId) return NOTHING;
  const isNamed = sql`exists (select from ${people} where ${people.incidentId} = ${incidents.id} and ${people.userId} = ${actor.id})`;
  // Impersonating a named person is no way into what staff were not called to.
  const isLetIn = actor.impersonatorId ? and(isNamed, isCalled) : isNamed;
  return sql`(${eq(incidents.companyId, actor.companyId)} and ${or(not(incidents.isRestricted), isLetIn)})`;
}

export function isVisibleIncident(actor: Actor, id: SQLWrapper): SQL {
  return sql`${id} in (select ${incidents.id} from ${incidents} where ${visibleIncidents(actor)})`;
}

/** For what may be in no incident. */
export function isInNoHiddenIncident(actor: Actor, id: SQLWrapper): SQL {
  return sql`(${isNull(id)} or ${isVisibleIncident(actor, id)})`;
}

export function allowedIncidentActions(
  actor: Actor,
  { phase, leadId, staffCalledAt }: IncidentRow,
): Incident["allowed_actions"] {
  const responds = can(actor, "incident:respond");
  const grantsAccess = responds && !!actor.companyId && isInPerson(actor);
  return allowedOf({
    respond: responds && phase !== "closed",
    annotate: responds,
    change_phase: responds,
    take_lead: responds && phase !== "closed" && !leadId && !!actor.companyId,
    change_access: grantsAccess,
    call_staff: grantsAccess && !staffCalledAt,
    release_staff: grantsAccess && !!staffCalledAt,
  });
}
