import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { isShutOut } from "../../platform/staff-access";
import { addSeconds } from "../../platform/time";
import { findUser } from "../accounts/account-records";
import { endSession } from "./end-session";
import { sessions } from "./sessions.table";
import { refreshToken, tokensFor } from "./tokens";

/** A reload can lose the answer to a refresh; asking again is not theft. */
const GRACE_SECONDS = 30;

/**
 * Replaces the refresh token. One that was already replaced is in two people's
 * hands, so it ends the session. Null when the caller must sign in again.
 */
export async function refreshSession(ctx: Context, token: string) {
  const claims = await refreshToken.read(ctx, token);
  if (!claims) return null;
  const thisSession = eq(sessions.id, claims.sid);

  return ctx.db.transaction(async () => {
    const [session] = await ctx.db
      .select()
      .from(sessions)
      .where(thisSession)
      .for("update");
    if (!session) return null;
    if (isShutOut(ctx, await findUser(ctx, session.userId))) return null;

    const age = session.generation - claims.generation;
    if (age === 0) {
      const next = { generation: session.generation + 1, rotatedAt: ctx.now() };
      await ctx.db.update(sessions).set(next).where(thisSession);
      return tokensFor(ctx, { ...session, ...next });
    }
    if (
      age === 1 &&
      ctx.now() <= addSeconds(session.rotatedAt, GRACE_SECONDS)
    ) {
      return tokensFor(ctx, session);
    }
    await endSession(ctx, session.id, "token_reused");
    return null;
  });
}
