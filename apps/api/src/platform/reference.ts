import { randomText } from "@ronda/domain";

/** Crockford's base 32, which has no letters that pass for digits. */
export const READABLE = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Random, since a running number would tell everyone how many there are. */
export function newReference(prefix: string): string {
  return `${prefix}-${randomText(READABLE, 10)}`;
}
