import { rewardFor, scoreCvss, severityOf } from "@ronda/domain";
import { presentScope } from "../programs/programs.presenter";
import type { FindingRecord } from "./finding-records";

/** The columns that follow from a vector. A score is never taken as sent. */
export function scoredBy(cvssString: string | null) {
  const cvssScore = scoreCvss(cvssString);
  return { cvssString, cvssScore, severity: severityOf(cvssScore) };
}

/** The reward for its present score, under the terms it was submitted to. */
export function rewardOf(finding: FindingRecord): number {
  const { programType: type, basePrice: base_price, scope } = finding;
  return scope
    ? rewardFor({ type, base_price }, presentScope(scope), finding.cvssScore)
    : 0;
}
