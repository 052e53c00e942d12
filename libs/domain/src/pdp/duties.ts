export const PDP_SECTIONS = [
  "basis",
  "rights",
  "governance",
  "security",
  "retention",
  "sharing",
] as const;
export type PdpSection = (typeof PDP_SECTIONS)[number];

interface Duty {
  section: PdpSection;
  /** Of Law 27/2022. */
  articles: number[];
  /** Ours: the law ranks no duty above another. */
  weight: 1 | 2 | 3;
  /** Only such a duty can be said not to apply. */
  isConditional?: true;
}

// prettier-ignore
const DUTIES = {
  legal_basis: { section: "basis", articles: [20], weight: 3 },
  purpose: { section: "basis", articles: [27, 28], weight: 2 },
  notice: { section: "basis", articles: [5, 21], weight: 2 },
  consent: { section: "basis", articles: [22, 24], weight: 3, isConditional: true },
  children: { section: "basis", articles: [25], weight: 3, isConditional: true },
  disability: { section: "basis", articles: [26], weight: 2, isConditional: true },

  request_channel: { section: "rights", articles: [14], weight: 1 },
  access: { section: "rights", articles: [7, 32], weight: 2 },
  correction: { section: "rights", articles: [6, 30], weight: 2 },
  withdrawal: { section: "rights", articles: [9, 40], weight: 2, isConditional: true },
  restriction: { section: "rights", articles: [11, 41], weight: 2 },
  portability: { section: "rights", articles: [13], weight: 1 },
  objection: { section: "rights", articles: [10], weight: 1, isConditional: true },

  records: { section: "governance", articles: [31], weight: 3 },
  accuracy: { section: "governance", articles: [29], weight: 1 },
  impact: { section: "governance", articles: [34], weight: 3, isConditional: true },
  officer: { section: "governance", articles: [53], weight: 2, isConditional: true },

  safeguards: { section: "security", articles: [35], weight: 3 },
  confidentiality: { section: "security", articles: [36, 39], weight: 3 },
  breach_notice: { section: "security", articles: [46], weight: 3 },
  breach_facts: { section: "security", articles: [46], weight: 2 },

  retention: { section: "retention", articles: [42], weight: 2 },
  erasure: { section: "retention", articles: [43, 44], weight: 2 },
  erasure_notice: { section: "retention", articles: [45], weight: 1 },

  processors: { section: "sharing", articles: [37, 51], weight: 2, isConditional: true },
  joint_control: { section: "sharing", articles: [18], weight: 1, isConditional: true },
  transfers: { section: "sharing", articles: [56], weight: 3, isConditional: true },
  restructuring: { section: "sharing", articles: [48], weight: 1, isConditional: true },
} satisfies Record<string, Duty>;

/** These names are stored with a visitor's answers. */
export type PdpDuty = keyof typeof DUTIES;
export const PDP_DUTIES = Object.keys(DUTIES) as PdpDuty[];
export const PDP_DUTY_RULES: Record<PdpDuty, Duty> = DUTIES;

export const PDP_ANSWERS = [
  "yes",
  "partly",
  "no",
  "unsure",
  "not_applicable",
] as const;
export type PdpAnswer = (typeof PDP_ANSWERS)[number];
export type PdpAnswers = Partial<Record<PdpDuty, PdpAnswer>>;

export function pdpDutiesIn(section: PdpSection): PdpDuty[] {
  return PDP_DUTIES.filter((duty) => DUTIES[duty].section === section);
}

export function pdpChoicesFor(duty: PdpDuty): PdpAnswer[] {
  const { isConditional } = PDP_DUTY_RULES[duty];
  return PDP_ANSWERS.filter((one) => isConditional || one !== "not_applicable");
}
