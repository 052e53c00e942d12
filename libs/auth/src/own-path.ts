const ORIGIN = "https://ronda.invalid";

/** A browser reads `\` as `/`, and drops tabs and line ends, in an address. */
const MISREAD = /[\\\p{Control}]/u;

/** The address, if it is a path on this site; a link can put anything here. */
export function ownPath(address: string | null): string | undefined {
  if (!address?.startsWith("/") || address.startsWith("//")) return undefined;
  if (MISREAD.test(address)) return undefined;

  // Resolving dot segments can bring two slashes to the front, as in `/.//x`.
  const { pathname, search, hash } = new URL(address, ORIGIN);
  return pathname.startsWith("//") ? undefined : pathname + search + hash;
}
