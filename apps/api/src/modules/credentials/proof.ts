import { REQUIRED } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, notSignedIn, Refusal } from "../../platform/errors";
import { addSeconds, MINUTE } from "../../platform/time";
import { findUser, lockUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { isPassword } from "../accounts/passwords";
import { findSession } from "../sessions/identify";
import { guessAt } from "../sessions/sign-in-throttle";

const FRESH_SECONDS = 10 * MINUTE;

/**
 * A session alone is not enough to take an account over. Someone who has no
 * password shows who they are by having just signed in. Call it outside any
 * transaction.
 */
export async function requirePassword(
  ctx: Context,
  actor: Actor,
  password: string | undefined,
): Promise<UserRow> {
  const user = await findUser(ctx, actor.id);
  if (!user.passwordHash) {
    const { createdAt } = await sessionOf(ctx, actor);
    if (ctx.now() <= addSeconds(createdAt, FRESH_SECONDS)) return user;
    throw new Refusal(403, "sign_in_again", {
      en: "To be sure that it is you, sign out and in again, then retry.",
      id: "Untuk memastikan ini Anda, keluar lalu masuk lagi, kemudian ulangi.",
    });
  }
  if (!password) throw invalid("current_password", REQUIRED);
  if (await isOwnPassword(ctx, user, password)) return user;
  throw invalid("current_password", WRONG_PASSWORD);
}

/** Locks the actor's account, unless a reset has ended their session meanwhile. */
export async function lockOwnAccount(ctx: Context, actor: Actor) {
  const user = await lockUser(ctx, actor.id);
  await sessionOf(ctx, actor);
  return user;
}

export function isOwnPassword(ctx: Context, user: UserRow, password: string) {
  return guessAt(ctx, `password of ${user.id}`, () =>
    isPassword(password, user.passwordHash),
  );
}

export const WRONG_PASSWORD = {
  en: "That is not the account's password.",
  id: "Itu bukan kata sandi akun ini.",
};

async function sessionOf(ctx: Context, { sessionId }: Actor) {
  const session = sessionId && (await findSession(ctx, sessionId));
  if (!session) throw notSignedIn();
  return session;
}
