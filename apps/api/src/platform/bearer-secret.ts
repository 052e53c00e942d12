import type { FastifyRequest } from "fastify";
import { randomBytes } from "node:crypto";
import { digestOf } from "./digest";

/**
 * A kind of secret that is shown once and kept as a digest. Its prefix lets a
 * secret scanner, and a person, tell what a stray one is.
 */
export function bearerSecret(prefix: string) {
  const bearer = new RegExp(`^Bearer +(${prefix}\\S*)$`, "i");
  return {
    issue() {
      const secret = prefix + randomBytes(24).toString("hex");
      return { secret, digest: digestOf(secret), hint: secret.slice(-4) };
    },
    /** Undefined if the request bears none of this kind. */
    digestIn({ headers }: FastifyRequest): string | undefined {
      const secret = bearer.exec(headers.authorization ?? "")?.[1];
      return secret && digestOf(secret);
    },
  };
}
