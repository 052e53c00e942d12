import type { Coverage } from "../scans/observation";
import { hostOf } from "./address";

export const coverageOf = (tool: string, targets: Iterable<string>) =>
  [...new Set(targets)].map((target): Coverage => ({
    type: "coverage",
    tool,
    target,
  }));

/** For a tool whose file names only the hosts where it found something. */
export function namedTargets(tool: string) {
  const hosts = new Set<string | undefined>();
  const targets = new Set<string>();
  let hasFailure = false;
  return {
    add(host: string, covered: string[]) {
      hosts.add(host);
      for (const target of covered) targets.add(target);
    },
    addFailure() {
      hasFailure = true;
    },
    /** A typed target counts unless the file shows only other hosts, or only failures. */
    coverage(typed: string | null, itsTargets: string[]) {
      const counts = hosts.size ? hosts.has(hostOf(typed)) : !hasFailure;
      return coverageOf(tool, [...targets, ...(counts ? itsTargets : [])]);
    },
  };
}
