import type { decideKyc as endpoint, InputOf } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { eraseFiles } from "../../platform/erase-files";
import { conflict } from "../../platform/errors";
import { lockUser, updateUser } from "../accounts/account-records";
import { notify } from "../notifications/notify";
import { creditReferrer } from "../referrals/credit-referrer";
import { findCheck, presentCheck, sharersOf } from "./kyc-records";
import { kycChecks, type KycRow } from "./kyc.table";

export async function decideKyc(
  ctx: Context,
  actor: Actor,
  id: string,
  { status, reason }: InputOf<typeof endpoint>["body"],
): Promise<KycRow> {
  const isApproved = status === "approved";
  return ctx.db.transaction(async () => {
    const user = await lockUser(ctx, (await findCheck(ctx, id)).userId);
    const [check] = await ctx.db
      .update(kycChecks)
      .set({ status, reason: isApproved ? null : reason, decidedAt: ctx.now() })
      .where(and(eq(kycChecks.id, id), eq(kycChecks.status, "pending")))
      .returning();
    if (!check) throw await alreadyDecided(ctx, id);

    // The reason stays off the log, which could not forget it.
    await auditAccount(ctx, actor, `kyc.${status}`, user);
    await notify(ctx, { accountId: user.id }, [
      { userId: user.id, message: { type: `kyc_${status}` } },
    ]);
    if (isApproved) {
      await updateUser(ctx, user.id, { isKycVerified: true });
      const isNewPerson = !(await sharersOf(ctx, check)).length;
      await creditReferrer(ctx, actor, user, isNewPerson);
    } else await eraseFiles(ctx, id);
    return check;
  });
}

async function alreadyDecided(ctx: Context, id: string) {
  return conflict(
    "kyc_decided",
    {
      en: "Someone has already decided this check.",
      id: "Pemeriksaan ini sudah diputuskan orang lain.",
    },
    { kyc: await presentCheck(ctx, await findCheck(ctx, id)) },
  );
}
