import {
  PDP_DUTIES,
  PDP_DUTY_RULES,
  PDP_SECTIONS,
  pdpDutiesIn,
  type PdpAnswer,
  type PdpAnswers,
  type PdpDuty,
  type PdpSection,
} from "./duties";

export const PDP_PRIORITIES = ["high", "medium", "low"] as const;
export type PdpPriority = (typeof PDP_PRIORITIES)[number];

export interface PdpGap {
  duty: PdpDuty;
  /** Null if it was left unanswered. */
  answer: PdpAnswer | null;
  priority: PdpPriority;
}

export interface PdpReadiness {
  /** From 0 to 100. */
  score: number;
  unanswered: number;
  /** A section has no score if none of its duties applies. */
  sections: { section: PdpSection; score: number | null }[];
  /** The most pressing first. */
  gaps: PdpGap[];
}

const EARNED: Partial<Record<PdpAnswer, number>> = { yes: 1, partly: 0.5 };

/** Between gaps that lose as much, a known one comes before a possible one. */
const BY_CERTAINTY: PdpGap["answer"][] = ["no", "partly", "unsure", null];

export function pdpReadinessOf(answers: PdpAnswers): PdpReadiness {
  const weightOf = (duty: PdpDuty) => PDP_DUTY_RULES[duty].weight;
  const applies = (duty: PdpDuty) =>
    answers[duty] !== "not_applicable" || !PDP_DUTY_RULES[duty].isConditional;
  const lostOn = (duty: PdpDuty) =>
    weightOf(duty) * (1 - (EARNED[answers[duty] ?? "no"] ?? 0));

  /** Rounded down, so that 100 means no gap. */
  function scoreOf(duties: PdpDuty[]) {
    const counted = duties.filter(applies);
    const most = sum(counted.map(weightOf));
    if (!most) return null;
    return Math.floor((100 * (most - sum(counted.map(lostOn)))) / most);
  }

  const gaps = PDP_DUTIES.filter((duty) => applies(duty) && lostOn(duty) > 0)
    .map((duty) => ({
      duty,
      answer: answers[duty] ?? null,
      priority: priorityOf(lostOn(duty)),
    }))
    .sort(
      (a, b) =>
        lostOn(b.duty) - lostOn(a.duty) ||
        BY_CERTAINTY.indexOf(a.answer) - BY_CERTAINTY.indexOf(b.answer),
    );

  return {
    score: scoreOf(PDP_DUTIES) ?? 0,
    unanswered: PDP_DUTIES.filter((duty) => !answers[duty]).length,
    sections: PDP_SECTIONS.map((section) => ({
      section,
      score: scoreOf(pdpDutiesIn(section)),
    })),
    gaps,
  };
}

function priorityOf(lost: number): PdpPriority {
  if (lost >= 3) return "high";
  return lost > 1 ? "medium" : "low";
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}
