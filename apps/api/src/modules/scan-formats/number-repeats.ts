import { digestOf } from "../../platform/digest";
import type { Draft } from "./format";

/**
 * Keeps apart a file's results that differ only in something that may change,
 * such as a package's version. They are numbered in order, so the value itself
 * is no part of their identity.
 */
export function numberRepeats() {
  const counts = new Map<string, number>();
  const numbers = new Map<string, number>();

  return (draft: Draft): Draft => {
    if (draft.differsBy === undefined) return draft;
    const identity = digestOf(JSON.stringify(identityOf(draft)));
    const own = digestOf(identity + draft.differsBy);
    let number = numbers.get(own);
    if (number === undefined) {
      number = counts.get(identity) ?? 0;
      counts.set(identity, number + 1);
      numbers.set(own, number);
    }
    if (!number) return draft;
    return { ...draft, variant: `${draft.variant ?? ""}#${number}` };
  };
}

const identityOf = (draft: Draft) => [
  draft.tool,
  draft.target,
  draft.rule,
  draft.host,
  draft.port,
  draft.protocol,
  draft.location,
  draft.matcher,
  draft.parameter,
  draft.method,
  draft.package,
  draft.variant,
];
