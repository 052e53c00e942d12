import type { Localized, VulnerabilitySeverity } from "@ronda/domain";
import { OutboundError } from "../../../platform/outbound/outbound-error";
import type { Prober } from "./prober";

const MAX_EVIDENCE = 2000;

/** One kind of result. Its id is stored, so it never changes. */
export interface Rule {
  id: string;
  severity: VulnerabilitySeverity;
  weakness: string;
  reference: string;
  title: Localized;
  description: Localized;
  remediation: Localized;
}

export interface Issue {
  rule: Rule;
  /** What was sent and received, with no prose, so that it needs no language. */
  evidence: string;
  /** These tell apart two issues of one rule. */
  path?: string;
  parameter?: string;
}

export interface Check<Subject> {
  /** Stored with its results. */
  family: string;
  name: Localized;
  appliesTo?(subject: Subject): boolean;
  /** It throws if it cannot tell. What it gave until then stands. */
  run(subject: Subject, prober: Prober): Iterable<Issue> | AsyncIterable<Issue>;
  /** Why a run that came to its end may still have missed something. */
  doubtAbout?(subject: Subject): Localized | null;
}

/** It needs only what a browser's visit and DNS reveal, so anyone may run it. */
export interface PassiveCheck<Subject> extends Check<Subject> {
  /** What a pass means. */
  praise: Localized;
}

/** There was an answer, but not one to judge by. */
export class Inconclusive extends Error {
  constructor(readonly text: Localized) {
    super(text.en);
  }
}

export interface Verdict {
  applies: boolean;
  issues: Issue[];
  /** Why there may be more issues than these. */
  doubt: Localized | null;
}

export async function runCheck<Subject>(
  check: Check<Subject>,
  subject: Subject,
  prober: Prober,
): Promise<Verdict> {
  const issues: Issue[] = [];
  try {
    const applies = check.appliesTo?.(subject) ?? true;
    for await (const issue of applies ? check.run(subject, prober) : [])
      issues.push({
        ...issue,
        evidence: issue.evidence.slice(0, MAX_EVIDENCE),
      });
    const doubt = (applies && check.doubtAbout?.(subject)) || null;
    return { applies, issues, doubt };
  } catch (error) {
    if (error instanceof Inconclusive || error instanceof OutboundError)
      return { applies: true, issues, doubt: error.text };
    throw error;
  }
}
