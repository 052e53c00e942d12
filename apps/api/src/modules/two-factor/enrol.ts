import { isNull } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import { readSite } from "../../platform/site/read-site";
import { sendSecurityNotice } from "../accounts/security-notices";
import { lockOwnAccount, requirePassword } from "../credentials/proof";
import { endSessionsOf } from "../sessions/end-session";
import {
  factorOf,
  newRecoveryCodes,
  stepOf,
  totpSecrets,
  WRONG_CODE,
} from "./codes";
import { secondFactors as factors } from "./two-factor.table";

export async function beginTwoFactor(
  ctx: Context,
  actor: Actor,
  password: string | undefined,
) {
  await requirePassword(ctx, actor, password);
  const secret = new Secret();
  const sealedSecret = await totpSecrets.seal(ctx, secret.base32);
  const stored = await ctx.db
    .insert(factors)
    .values({ userId: actor.id, sealedSecret })
    .onConflictDoUpdate({
      target: factors.userId,
      set: { sealedSecret },
      setWhere: isNull(factors.enabledAt),
    })
    .returning({ userId: factors.userId });
  if (!stored.length) {
    throw conflict("two_factor_on", {
      en: "Two-factor is already on.",
      id: "Verifikasi dua langkah sudah aktif.",
    });
  }
  // In the address, a colon parts the issuer from the account.
  const issuer = (await readSite(ctx)).name.replaceAll(":", "");
  const totp = new TOTP({ issuer, label: actor.email, secret });
  return { secret: secret.base32, uri: totp.toString() };
}

export function enableTwoFactor(ctx: Context, actor: Actor, code: string) {
  return ctx.db.transaction(async () => {
    const user = await lockOwnAccount(ctx, actor);
    const [factor] = await ctx.db
      .select()
      .from(factors)
      .where(factorOf(user.id))
      .for("update");
    if (!factor || factor.enabledAt) {
      throw conflict("two_factor_not_begun", {
        en: "No set-up of two-factor is under way. Start again.",
        id: "Tidak ada penyiapan verifikasi dua langkah yang berjalan. Mulai dari awal.",
      });
    }
    const lastStep = await stepOf(ctx, factor.sealedSecret, code);
    if (!lastStep) throw invalid("code", WRONG_CODE);

    const { codes, digests: recoveryDigests } = newRecoveryCodes();
    await ctx.db
      .update(factors)
      .set({ enabledAt: ctx.now(), lastStep, recoveryDigests })
      .where(factorOf(user.id));
    await endSessionsOf(ctx, [user.id], "credentials_changed", actor.sessionId);
    await auditAccount(ctx, actor, "user.two_factor_enabled", user);
    await sendSecurityNotice(ctx, user, "two_factor_enabled");
    return { recovery_codes: codes };
  });
}
