import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import type { Context } from "./context";
import type { KeyRing } from "./key-ring";
import { addSeconds } from "./time";

const ALGORITHM = "HS256";

/** Good signatures of each kind. Checking one again is a tenth of a quick request. */
const REMEMBERED = 5000;

/** A kind of expiring token (a JWT), signed with its own key from the ring. */
export function signedToken<Claims extends Record<string, unknown>>(kind: {
  purpose: string;
  seconds: number;
  claims: z.ZodType<Claims>;
}) {
  type Read = Readonly<Claims & { expiresAt: Date }>;
  const verified = new LRUCache<string, { keys: KeyRing; claims: Read }>({
    max: REMEMBERED,
  });

  async function verify({ keys, now }: Context, token: string) {
    const keyOf = ({ kid }: { kid?: string }) => {
      const key = keys.find(kind.purpose, kid);
      if (!key) throw new errors.JWKSNoMatchingKey();
      return key.bytes;
    };
    try {
      const { payload } = await jwtVerify(token, keyOf, {
        algorithms: [ALGORITHM],
        currentDate: now(),
      });
      const expiresAt = new Date((payload.exp ?? 0) * 1000);
      const claims: Read = { ...kind.claims.parse(payload), expiresAt };
      verified.set(token, { keys, claims });
      return claims;
    } catch (error) {
      if (error instanceof errors.JOSEError) return null;
      throw error;
    }
  }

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
      const known = verified.get(token);
      const found =
        known?.keys === ctx.keys ? known.claims : await verify(ctx, token);
      return found && found.expiresAt > ctx.now() ? found : null;
    },
  };
}
