/** Always as long, so that it does not tell a secret's length. */
const MASK = "••••••••";

const SHORTEST_HINTED = 12;

/** Keeps two characters of a long secret, for its owner to know it by. */
export function maskSecret(secret: string): string {
  const characters = [...secret];
  const hint = characters.length < SHORTEST_HINTED ? 0 : 2;
  return characters.slice(0, hint).join("") + MASK;
}

/** Masks the password in each `scheme://user:password@host`. It may hold a slash, unless it reads as a port. */
export function maskUrlPasswords(text: string): string {
  return text.replace(
    /(:\/\/[^\s/:[]*:)(?!\d{1,5}[/?#])\S{1,500}@/g,
    `$1${MASK}@`,
  );
}

/**
 * Splits `user:password` at the first sign that dumps and spreadsheets put
 * between the two. All that follows it is taken for the secret.
 */
export function splitAccount(line: string) {
  const at = line.search(/[\s:：;|,=]/);
  if (at < 0) return { account: unquoted(line), secret: "" };
  const rest = line.slice(at).replace(/^\s*[:：;|,=]?\s*/, "");
  return { account: unquoted(line.slice(0, at)), secret: unquoted(rest) };
}

const unquoted = (text: string) => text.replace(/^"(.*)"$/, "$1");
