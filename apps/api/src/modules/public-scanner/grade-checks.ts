import type { GradedCheck } from "@ronda/contract";
import { penaltyFor } from "@ronda/domain";
import {
  CONNECTION_CHECKS,
  DNS_CHECKS,
  PAGE_CHECKS,
} from "../engines/built-in/catalogue";
import {
  runCheck,
  type PassiveCheck,
  type Verdict,
} from "../engines/built-in/check";
import type { Prober } from "../engines/built-in/prober";
import type { Site } from "../engines/built-in/site";

/** Each check once, over all the sites that a visitor passes through. */
export async function gradeChecks(
  prober: Prober,
  domain: string,
  sites: Site[],
) {
  async function gradeAll<Subject>(
    area: GradedCheck["area"],
    checks: PassiveCheck<Subject>[],
    subjects: Subject[],
  ) {
    const graded: GradedCheck[] = [];
    for (const check of checks) {
      const verdicts: Verdict[] = [];
      for (const subject of subjects)
        verdicts.push(await runCheck(check, subject, prober));
      const applied = verdicts.filter(({ applies }) => applies);
      if (applied.length) graded.push({ area, ...sumUp(check, applied) });
    }
    return graded;
  }

  return [
    ...(await gradeAll("connection", CONNECTION_CHECKS, sites)),
    ...(await gradeAll("page", PAGE_CHECKS, sites)),
    ...(await gradeAll("dns", DNS_CHECKS, [domain])),
  ];
}

/** Why a check was skipped is left out: it could tell of a private name. */
function sumUp<Subject>(check: PassiveCheck<Subject>, verdicts: Verdict[]) {
  const issues = verdicts
    .flatMap((verdict) => verdict.issues)
    .filter(
      ({ rule, parameter }, index, all) =>
        index ===
        all.findIndex(
          (one) => one.rule.id === rule.id && one.parameter === parameter,
        ),
    )
    .map(({ rule, evidence }) => ({ ...rule, rule: rule.id, evidence }));
  const hasRun = verdicts.some(({ doubt }) => !doubt);
  const status = issues.length ? "failed" : hasRun ? "passed" : "skipped";
  return {
    key: check.family,
    name: check.name,
    status,
    praise: status === "passed" ? check.praise : null,
    penalty: penaltyFor(issues.map(({ severity }) => severity)),
    issues,
  } as const;
}
