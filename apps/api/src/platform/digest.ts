import { createHash } from "node:crypto";

/** For looking up what must not be kept. Only a long random secret is safe. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
