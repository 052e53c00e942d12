import type { VulnerabilitySeverity } from "./vulnerability";

/** Best first. */
export const GRADES = ["A", "B", "C", "D", "F"] as const;
export type Grade = (typeof GRADES)[number];

export const FULL_MARKS = 100;

/** The least score that earns each. */
export const GRADE_FLOORS: Record<Grade, number> = {
  A: 90,
  B: 75,
  C: 60,
  D: 40,
  F: 0,
};

export const GRADE_PENALTIES: Record<VulnerabilitySeverity, number> = {
  informational: 0,
  low: 5,
  medium: 12,
  high: 50,
  critical: FULL_MARKS,
};

/** Only a check's worst issue counts, so ten cookies cost no more than one. */
export const penaltyFor = (severities: VulnerabilitySeverity[]) =>
  Math.max(0, ...severities.map((severity) => GRADE_PENALTIES[severity]));

/** `checks` holds the severities of each check's issues. */
export function gradeSite(checks: VulnerabilitySeverity[][]) {
  const lost = checks.reduce((sum, issues) => sum + penaltyFor(issues), 0);
  const score = Math.max(0, FULL_MARKS - lost);
  const grade = GRADES.find((one) => score >= GRADE_FLOORS[one]) ?? "F";
  return { score, grade };
}
