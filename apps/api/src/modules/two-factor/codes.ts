import { randomText, type Localized } from "@ronda/domain";
import { and, arrayContains, eq, isNotNull, lt, sql } from "drizzle-orm";
import { TOTP } from "otpauth";
import { auditAccount, inPerson } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { digestOf } from "../../platform/digest";
import { READABLE } from "../../platform/reference";
import { sealed } from "../../platform/sealed";
import type { UserRow } from "../accounts/accounts.table";
import { sendSecurityNotice } from "../accounts/security-notices";
import { guessAt } from "../sessions/sign-in-throttle";
import { secondFactors as factors } from "./two-factor.table";

const RECOVERY_CODES = 10;

export const totpSecrets = sealed("two-factor secret");

export const WRONG_CODE: Localized = {
  en: "That code is wrong or was already used. Check your device's clock, and try the next one.",
  id: "Kode salah atau sudah dipakai. Periksa jam perangkat Anda, lalu coba kode berikutnya.",
};

export const factorOf = (userId: string) => eq(factors.userId, userId);
export const enabledFactorOf = (userId: string) =>
  and(factorOf(userId), isNotNull(factors.enabledAt));

export async function hasSecondFactor(ctx: Context, userId: string) {
  return (await ctx.db.$count(factors, enabledFactorOf(userId))) > 0;
}

/** As people type or paste it: `123 456`, `abcd-efgh-…`. */
const tidy = (code: string) => code.toUpperCase().replace(/[^0-9A-Z]/g, "");

/** The 30-second step of a code from now, or one step either side. Else null. */
export async function stepOf(ctx: Context, sealedSecret: string, code: string) {
  const totp = new TOTP({ secret: await totpSecrets.open(ctx, sealedSecret) });
  const timestamp = ctx.now().getTime();
  const drift = totp.validate({ token: tidy(code), timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** 80 bits each, so that a plain hash keeps them safe. */
export function newRecoveryCodes() {
  const group = () => randomText(READABLE, 4);
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    Array.from({ length: 4 }, group).join("-"),
  );
  return { codes, digests: codes.map((code) => digestOf(tidy(code))) };
}

/** Spends a code of either kind. Call it outside any transaction. */
export function isOwnCode(ctx: Context, user: UserRow, code: string) {
  return guessAt(
    ctx,
    `code of ${user.id}`,
    async () =>
      (await spendTimedCode(ctx, user, code)) ||
      spendRecoveryCode(ctx, user, code),
  );
}

async function spendTimedCode(ctx: Context, { id }: UserRow, code: string) {
  const [factor] = await ctx.db
    .select()
    .from(factors)
    .where(enabledFactorOf(id));
  const lastStep = factor && (await stepOf(ctx, factor.sealedSecret, code));
  if (!lastStep) return false;
  const spent = await ctx.db
    .update(factors)
    .set({ lastStep })
    .where(and(factorOf(id), lt(factors.lastStep, lastStep)))
    .returning({ userId: factors.userId });
  return spent.length > 0;
}

function spendRecoveryCode(ctx: Context, user: UserRow, code: string) {
  const digest = digestOf(tidy(code));
  const { recoveryDigests: digests } = factors;
  return ctx.db.transaction(async () => {
    const spent = await ctx.db
      .update(factors)
      .set({ recoveryDigests: sql`array_remove(${digests}, ${digest})` })
      .where(and(factorOf(user.id), arrayContains(digests, [digest])))
      .returning({ userId: factors.userId });
    if (!spent.length) return false;
    await auditAccount(ctx, inPerson(user), "user.recovery_code_used", user);
    await sendSecurityNotice(ctx, user, "recovery_code_used");
    return true;
  });
}
