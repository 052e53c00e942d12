import { randomInt } from "node:crypto";

// Crockford's base 32, which has no letters that pass for digits.
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 10;

/** Random, since a running number would tell everyone how many there are. */
export function newReference(prefix: string): string {
  const draw = () => ALPHABET[randomInt(ALPHABET.length)];
  return `${prefix}-${Array.from({ length: LENGTH }, draw).join("")}`;
}
