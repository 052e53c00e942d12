/** Sources by directive, all in lower case. */
export type Policy = Map<string, string[]>;

/** A bare scheme, or a wildcard for the whole host. */
const ANYWHERE = /^(https?:|data:)$|^(https?:\/\/)?\*([:/]|$)/;
const NONCE_OR_HASH = /^'(nonce|sha256|sha384|sha512)-[\w+/=-]+'$/;

export function readPolicy(text: string): Policy {
  const policy: Policy = new Map();
  for (const directive of text.toLowerCase().split(";")) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    // A repeated directive is ignored.
    if (name && !policy.has(name)) policy.set(name, sources);
  }
  return policy;
}

/** Several headers arrive joined by commas, and each is enforced. */
export const readPolicies = (header: string) =>
  header.split(",").map(readPolicy);

export const isAnywhere = (source: string) => ANYWHERE.test(source);

const sourcesFor = (policy: Policy, ...directives: string[]) =>
  [...directives, "script-src", "default-src"]
    .map((name) => policy.get(name))
    .find(Boolean);

const allowsInline = (sources: string[]) =>
  sources.includes("'unsafe-inline'") &&
  !sources.includes("'strict-dynamic'") &&
  !sources.some((source) => NONCE_OR_HASH.test(source));

const allowsAnyHost = (sources: string[]) =>
  !sources.includes("'strict-dynamic'") && sources.some(isAnywhere);

/** A script runs only if every policy lets it. */
export function scriptsAllowedBy(policies: Policy[]) {
  const allowed = (allows: (sources: string[]) => boolean, ...own: string[]) =>
    policies.every((policy) => {
      const sources = sourcesFor(policy, ...own);
      return !sources || allows(sources);
    });
  return {
    all: allowed(() => false, "script-src-elem", "script-src-attr"),
    inline:
      allowed(allowsInline, "script-src-elem") ||
      allowed(allowsInline, "script-src-attr"),
    anyHost: allowed(allowsAnyHost, "script-src-elem"),
    eval: allowed((sources) => sources.includes("'unsafe-eval'")),
  };
}
