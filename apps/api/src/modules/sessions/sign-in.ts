import type { InputOf, signIn as endpoint } from "@ronda/contract";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { Refusal } from "../../platform/errors";
import { networkOf } from "../../platform/http/network";
import { isShutOut } from "../../platform/staff-access";
import type { UserRow } from "../accounts/accounts.table";
import { holdersOf } from "../accounts/addresses";
import { isPassword } from "../accounts/passwords";
import { PLATFORM } from "../ledger/accounts";
import { hasSecondFactor, isOwnCode, WRONG_CODE } from "../two-factor/codes";
import { recordAttempt, refuseIfThrottled } from "./sign-in-throttle";
import { startSession, type Visitor } from "./start-session";

export async function signIn(
  ctx: Context,
  visitor: Visitor,
  { email, password, code }: InputOf<typeof endpoint>["body"],
) {
  // Counted apart, so that guesses at a public API keep nobody out of the
  // back-office. For every address, or the count would tell which are staff's.
  const door = ctx.config.admitsStaff ? "" : "public ";
  const attempt = { email: door + email, ip: door + networkOf(visitor.ip) };
  await refuseIfThrottled(ctx, attempt);
  const { account, claim } = await holdersOf(ctx, email);
  const hash =
    account && !isShutOut(ctx, account) ? account.passwordHash : null;

  if ((await isPassword(password, hash)) && account) {
    await recordAttempt(ctx, attempt, true);
    const withCode = await requireSecondFactor(ctx, visitor, account, code);
    return startSession(ctx, account, visitor, "password", withCode);
  }
  // Anyone can make a claim, so its password must not clear the failures.
  if ((await isPassword(password, claim?.passwordHash)) && claim) {
    return startSession(ctx, claim, visitor, "password");
  }

  await recordAttempt(ctx, attempt, false);
  await auditRefusal(ctx, visitor, account);
  throw new Refusal(401, "wrong_credentials", {
    en: "The e-mail or password is wrong.",
    id: "Email atau kata sandi salah.",
  });
}

/** For someone who has passed the first factor. False if they have no second. */
export async function requireSecondFactor(
  ctx: Context,
  visitor: Visitor,
  user: UserRow,
  code: string | undefined,
): Promise<boolean> {
  if (!(await hasSecondFactor(ctx, user.id))) return false;
  if (!code) {
    throw new Refusal(401, "second_factor_required", {
      en: "Enter the code from your authenticator app.",
      id: "Masukkan kode dari aplikasi autentikator Anda.",
    });
  }
  if (await isOwnCode(ctx, user, code)) return true;
  await auditRefusal(ctx, visitor, user);
  throw new Refusal(401, "wrong_code", WRONG_CODE);
}

function auditRefusal(ctx: Context, { ip }: Visitor, user?: UserRow) {
  return audit(ctx, null, {
    action: "session.refused",
    subjectId: user?.id ?? PLATFORM,
    companyId: user?.companyId,
    details: { ip },
  });
}
