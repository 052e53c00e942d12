import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import type { UserRow } from "../accounts/accounts.table";
import { mustHaveTwoFactor } from "../accounts/actors";
import { sendSecurityNotice } from "../accounts/security-notices";
import { requirePassword } from "../credentials/proof";
import { endSessionsOf } from "../sessions/end-session";
import {
  enabledFactorOf,
  isOwnCode,
  newRecoveryCodes,
  WRONG_CODE,
} from "./codes";
import { secondFactors as factors } from "./two-factor.table";

interface BothFactors {
  current_password?: string;
  code: string;
}

const twoFactorOff = () =>
  conflict("two_factor_off", {
    en: "Two-factor is not on for this account.",
    id: "Verifikasi dua langkah tidak aktif untuk akun ini.",
  });

async function requireBoth(ctx: Context, actor: Actor, given: BothFactors) {
  if (!actor.hasTwoFactor) throw twoFactorOff();
  const user = await requirePassword(ctx, actor, given.current_password);
  if (await isOwnCode(ctx, user, given.code)) return user;
  throw invalid("code", WRONG_CODE);
}

export async function disableTwoFactor(
  ctx: Context,
  actor: Actor,
  given: BothFactors,
): Promise<void> {
  if (await mustHaveTwoFactor(ctx, actor.id)) {
    throw conflict("two_factor_required", {
      en: "Two-factor is required of your account, so it cannot be turned off.",
      id: "Akun Anda wajib memakai verifikasi dua langkah, jadi tidak dapat dinonaktifkan.",
    });
  }
  const user = await requireBoth(ctx, actor, given);
  await ctx.db.transaction(async () => {
    await ctx.db.delete(factors).where(enabledFactorOf(user.id));
    await auditAccount(ctx, actor, "user.two_factor_disabled", user);
    await sendSecurityNotice(ctx, user, "two_factor_disabled");
  });
}

export async function renewRecoveryCodes(
  ctx: Context,
  actor: Actor,
  given: BothFactors,
) {
  const user = await requireBoth(ctx, actor, given);
  const { codes, digests } = newRecoveryCodes();
  await ctx.db.transaction(async () => {
    await ctx.db
      .update(factors)
      .set({ recoveryDigests: digests })
      .where(enabledFactorOf(user.id));
    await auditAccount(ctx, actor, "user.recovery_codes_renewed", user);
  });
  return { recovery_codes: codes };
}

/** By an admin who may, or with no actor by the operator's command. */
export function resetTwoFactor(
  ctx: Context,
  actor: Actor | null,
  user: UserRow,
  note?: string,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const removed = await ctx.db
      .delete(factors)
      .where(enabledFactorOf(user.id))
      .returning({ userId: factors.userId });
    if (!removed.length) throw twoFactorOff();
    await endSessionsOf(ctx, [user.id], "credentials_changed");
    await auditAccount(ctx, actor, "user.two_factor_reset", user, { note });
    await sendSecurityNotice(ctx, user, "two_factor_reset");
  });
}

/** Nobody may require of others what would shut themselves out. */
export function requireOwnTwoFactor(actor: Actor, field: string): void {
  if (actor.hasTwoFactor) return;
  throw invalid(field, {
    en: "Turn on two-factor for your own account first.",
    id: "Aktifkan dulu verifikasi dua langkah untuk akun Anda sendiri.",
  });
}
