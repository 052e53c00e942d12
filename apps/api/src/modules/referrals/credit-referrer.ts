import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { updateUser } from "../accounts/account-records";
import { users, type UserRow } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { readInstallation } from "../installation/settings";
import { PLATFORM } from "../ledger/accounts";
import { postEntry } from "../ledger/post-entry";
import { notify } from "../notifications/notify";

/**
 * On a passed identity check, not on joining: addresses are free, and would
 * buy rank. The caller holds the newcomer's lock.
 */
export async function creditReferrer(
  ctx: Context,
  actor: Actor,
  newcomer: UserRow,
  isNewPerson: boolean,
): Promise<void> {
  if (!newcomer.referrerId || newcomer.referralHundredths !== null) return;
  const [referrer] = await actorsWhere(ctx, eq(users.id, newcomer.referrerId));
  const { referralHundredths } = await readInstallation(ctx);
  const amount = referrer && isNewPerson ? referralHundredths : 0;
  await updateUser(ctx, newcomer.id, { referralHundredths: amount });
  if (!referrer || !amount) return;

  await postEntry(ctx, actor, {
    kind: "referral",
    lines: [
      { kind: "points", ownerId: referrer.id, amount },
      { kind: "points_issued", ownerId: PLATFORM, amount: -amount },
    ],
  });
  const points = amount / 100;
  await auditAccount(ctx, actor, "user.referral_credited", referrer, {
    points,
  });
  await notify(ctx, { accountId: newcomer.id }, [
    { userId: referrer.id, message: { type: "referral_credited", points } },
  ]);
}
