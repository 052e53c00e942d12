import { errors, jwtVerify, SignJWT } from "jose";
import type { z } from "zod";
import type { Context } from "./context";
import { addSeconds } from "./time";

const ALGORITHM = "HS256";

/** A kind of expiring token (a JWT), signed with its own key from the ring. */
export function signedToken<Claims extends Record<string, unknown>>(kind: {
  purpose: string;
  seconds: number;
  claims: z.ZodType<Claims>;
}) {
  return {
    /** The same claims and time always give the same token. */
    issue(ctx: Context, claims: Claims, at = ctx.now()): Promise<string> {
      const key = ctx.keys.current(kind.purpose);
      return new SignJWT(claims)
        .setProtectedHeader({ alg: ALGORITHM, kid: key.id })
        .setIssuedAt(at)
        .setExpirationTime(addSeconds(at, kind.seconds))
        .sign(key.bytes);
    },

    /** Null if the token is forged, expired or of another kind. */
    async read(ctx: Context, token: string) {
      const keyOf = ({ kid }: { kid?: string }) => {
        const key = ctx.keys.find(kind.purpose, kid);
        if (!key) throw new errors.JWKSNoMatchingKey();
        return key.bytes;
      };
      try {
        const { payload } = await jwtVerify(token, keyOf, {
          algorithms: [ALGORITHM],
          currentDate: ctx.now(),
        });
        const expiresAt = new Date((payload.exp ?? 0) * 1000);
        return { ...kind.claims.parse(payload), expiresAt };
      } catch (error) {
        if (error instanceof errors.JOSEError) return null;
        throw error;
      }
    },
  };
}
