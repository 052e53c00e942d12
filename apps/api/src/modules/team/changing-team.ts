import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { notSignedIn } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { followTeam } from "../incidents/follow-team";
import { withdrawUnbacked } from "../invitations/withdraw-invitation";

/** A company's members are one team. The staff, with no company, are another. */
export function lockTeam(ctx: Context, companyId: string | null) {
  return takeTurn(ctx.db, `team ${companyId}`);
}

/**
 * Changes to one team take turns, and each is given the actor as they now
 * stand: of two owners who remove each other at once, one remains.
 */
export function changingTeam<Result>(
  ctx: Context,
  asker: Actor,
  change: (actor: Actor) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction(async () => {
    await lockTeam(ctx, asker.companyId);
    const [now] = await actorsWhere(ctx, eq(users.id, asker.id));
    if (!now) throw notSignedIn();
    const actor = { ...asker, role: now.role, grants: now.grants };
    const result = await change(actor);
    await withdrawUnbacked(ctx, actor);
    if (actor.companyId) await followTeam(ctx, actor.companyId);
    return result;
  });
}
