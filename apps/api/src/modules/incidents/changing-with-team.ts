import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { lockTeam } from "../team/changing-team";
import { changingIncident, findIncident } from "./incident-records";
import type { IncidentRow } from "./incidents.table";

/** For a change that relies on people: none of them can leave meanwhile. */
export function changingWithTeam(
  ctx: Context,
  actor: Actor,
  id: string,
  change: (incident: IncidentRow) => Promise<void>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const { companyId } = await findIncident(ctx, actor, id);
    await lockTeam(ctx, companyId);
    await changingIncident(ctx, actor, id, change);
  });
}
