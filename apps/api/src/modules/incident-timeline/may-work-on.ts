import { can, type Actor } from "../../platform/actor";
import type { IncidentRow } from "../incidents/incidents.table";

/** Of an incident that they see: whether they may change its events, tasks and evidence. */
export function mayWorkOn(actor: Actor, { phase }: IncidentRow): boolean {
  return phase !== "closed" && can(actor, "incident:respond");
}
