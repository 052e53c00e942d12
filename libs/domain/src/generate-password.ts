import { MIN_PASSWORD_LENGTH, PASSWORD_CHECKLIST } from "./password";
import { randomText } from "./random-text";

// Without 0 O o, 1 I l i, 2 Z z, 5 S s and 8 B, which pass for each other.
const ALPHABET = "ACDEFGHJKLMNPQRTUVWXYabcdefghjkmnpqrtuvwxy34679#%+=?@";

export function generatePassword(length = 20): string {
  if (length < MIN_PASSWORD_LENGTH) {
    throw new RangeError(`A password has ${MIN_PASSWORD_LENGTH} characters.`);
  }
  const password = randomText(ALPHABET, length);
  return PASSWORD_CHECKLIST.every(({ isMet }) => isMet(password))
    ? password
    : generatePassword(length);
}
