import { REFRESH_TOKEN_SECONDS } from "@ronda/contract";
import { eq, lt } from "drizzle-orm";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { addSeconds } from "../../platform/time";
import { actorOf } from "../accounts/accounts.queries";
import { sessions } from "./sessions.table";
import { accessToken, refreshToken } from "./tokens";

export function endSession(
  ctx: Context,
  sessionId: string,
  cause: "signed_out" | "token_reused",
): Promise<void> {
  return ctx.db.transaction(async () => {
    const [session] = await ctx.db
      .delete(sessions)
      .where(eq(sessions.id, sessionId))
      .returning();
    if (!session) return;

    const user = await actorOf(ctx, session.userId);
    await audit(
      ctx,
      { id: user.id, impersonatorId: session.impersonatorId },
      {
        action: "session.ended",
        subjectId: sessionId,
        companyId: user.companyId,
        details: { cause },
      },
    );
    await ctx.signals.send("session_ended", [sessionId]);
  });
}

/** Either token will do, since the access token may have expired. */
export async function signOut(
  ctx: Context,
  tokens: { access: string; refresh: string },
): Promise<void> {
  const claims =
    (await accessToken.read(ctx, tokens.access)) ??
    (await refreshToken.read(ctx, tokens.refresh));
  if (claims) await endSession(ctx, claims.sid, "signed_out");
}

export async function forgetExpiredSessions(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -REFRESH_TOKEN_SECONDS);
  await ctx.db.delete(sessions).where(lt(sessions.rotatedAt, cutOff));
}
