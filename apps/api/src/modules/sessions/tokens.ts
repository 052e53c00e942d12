import { ACCESS_TOKEN_SECONDS, REFRESH_TOKEN_SECONDS } from "@ronda/contract";
import { z } from "zod";
import type { Context } from "../../platform/context";
import { signedToken } from "../../platform/signed-token";
import type { Session } from "./sessions.table";

export const accessToken = signedToken({
  purpose: "access token",
  seconds: ACCESS_TOKEN_SECONDS,
  claims: z.object({ sid: z.uuid(), sub: z.uuid() }),
});

export const refreshToken = signedToken({
  purpose: "refresh token",
  seconds: REFRESH_TOKEN_SECONDS,
  claims: z.object({ sid: z.uuid(), generation: z.int() }),
});

/** The refresh token follows from the row, so no token is ever stored. */
export async function tokensFor(ctx: Context, session: Session) {
  const { id: sid, userId, generation, rotatedAt } = session;
  return {
    access_token: await accessToken.issue(ctx, { sid, sub: userId }),
    refresh_token: await refreshToken.issue(
      ctx,
      { sid, generation },
      rotatedAt,
    ),
    expires_in: ACCESS_TOKEN_SECONDS,
  };
}
