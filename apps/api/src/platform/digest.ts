import { createHmac, hash } from "node:crypto";
import type { Context } from "./context";

/** For looking up what must not be kept. Only a long random secret is safe. */
export function digestOf(text: string): string {
  return hash("sha256", text, "base64url");
}

/** Finds equal secrets without opening them, and cannot be tried against a guess. */
export function keyedDigestOf(
  { keys }: Context,
  purpose: string,
  secret: string,
): string {
  const { bytes } = keys.current(purpose);
  return createHmac("sha256", bytes).update(secret).digest("base64url");
}
