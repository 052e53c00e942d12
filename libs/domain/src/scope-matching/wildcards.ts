/**
 * Whether a text fits a pattern in which `*` is any run of characters. It reads
 * the text once, where a regular expression would backtrack.
 */
export function fitsWildcard(pattern: string, text: string): boolean {
  const [head = "", ...inner] = pattern.split("*");
  const tail = inner.pop();
  if (tail === undefined) return pattern === text;
  if (!text.startsWith(head)) return false;

  let position = head.length;
  for (const part of inner) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - position >= tail.length && text.endsWith(tail);
}

/** Whether the first parts of a host or a path each fit their pattern. */
export function beginsWith(patterns: string[], parts: string[]): boolean {
  return patterns.every((pattern, index) => {
    const part = parts[index];
    return part !== undefined && fitsWildcard(pattern, part);
  });
}

const COUNTRY = /(com?|net?|org?|gov?|edu|ac|biz|web|my)\.[a-z]{2}/.source;
const COUNTRY_SUFFIX = new RegExp(`^${COUNTRY}$`);

/** How many of a host's last labels are a suffix such as `com` or `co.id`. */
export function suffixLength(labels: string[]): number {
  return COUNTRY_SUFFIX.test(labels.slice(-2).join(".")) ? 2 : 1;
}

/**
 * Label by label, so that no wildcard reaches into another owner's domain. Only
 * a leading `*` spans several labels, and a final one stands for the suffix.
 */
export function fitsHost(patterns: string[], labels: string[]): boolean {
  const hasAnySuffix = patterns.at(-1) === "*";
  const wanted = hasAnySuffix ? patterns.slice(0, -1) : patterns;
  const given = hasAnySuffix ? labels.slice(0, -suffixLength(labels)) : labels;
  const extra = given.length - wanted.length;
  if (extra < 0 || (extra > 0 && !wanted[0]?.startsWith("*"))) return false;
  return beginsWith(wanted, given.slice(extra));
}

/** `fitsHost` as a regular expression for PostgreSQL, whose matching does not backtrack. */
export function hostExpression(patterns: string[]): string {
  const labels = patterns.map((label, index) =>
    label === "*" && index === patterns.length - 1
      ? `(${COUNTRY}|[a-z][\\w-]*)`
      : label.replaceAll("*", "[\\w-]*"),
  );
  const spans = patterns.length > 1 && patterns[0]?.startsWith("*");
  return `^${spans ? "([\\w-]+\\.)*" : ""}${labels.join("\\.")}$`;
}
