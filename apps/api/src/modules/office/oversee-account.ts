import { and, ne, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { forbidden } from "../../platform/errors";
import { cancelMailTo } from "../../platform/mail/queue-mail";
import { isStanding, lockUser, updateUser } from "../accounts/account-records";
import { users, type UserRow } from "../accounts/accounts.table";
import { endSessionsOf } from "../sessions/end-session";
import { changingTeam } from "../team/changing-team";
import { resetTwoFactor } from "../two-factor/change-two-factor";
import { oversees } from "./office.policy";
import { sendSuspensionNotice, suspensionColumns } from "./suspension";

/** Under the staff's lock, so that two admins cannot shut each other out. */
function overseeing(
  ctx: Context,
  asker: Actor,
  { id, among }: { id: string; among?: SQL },
  change: (actor: Actor, user: UserRow) => Promise<void>,
): Promise<void> {
  return changingTeam(ctx, asker, async (actor) => {
    const user = await lockUser(ctx, id, and(isStanding, among));
    if (!oversees(actor, user)) throw forbidden();
    await change(actor, user);
  });
}

/** With a reason it suspends, and with null it reinstates. */
export function setSuspension(
  ctx: Context,
  asker: Actor,
  id: string,
  reason: string | null,
): Promise<void> {
  // A company's members are suspended with their company, or removed by it.
  const among = ne(users.role, "company");
  return overseeing(ctx, asker, { id, among }, async (actor, user) => {
    await updateUser(ctx, id, suspensionColumns(ctx, user, reason));
    if (reason) {
      await endSessionsOf(ctx, [id], "access_changed");
      await cancelMailTo(ctx, user.email);
    }
    await sendSuspensionNotice(ctx, user, !!reason);
    const action = reason ? "user.suspended" : "user.reinstated";
    await auditAccount(ctx, actor, action, user, { note: reason ?? undefined });
  });
}

export function resetTwoFactorOf(
  ctx: Context,
  asker: Actor,
  id: string,
  reason: string,
): Promise<void> {
  return overseeing(ctx, asker, { id }, (actor, user) =>
    resetTwoFactor(ctx, actor, user, reason),
  );
}
