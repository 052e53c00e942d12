import {
  Targets,
  TERM_NAMES,
  type Program,
  type ProgramTerms,
  type User,
} from "@ronda/contract";
import {
  DEFAULT_TARGETS,
  EMPTY_RICH_TEXT,
  PLAIN_SCOPE,
  isAssessment,
  type ProgramType,
  type RichText,
} from "@ronda/domain";
import { BLANK_PLAN, planOf, type Plan } from "../programs/plan-of";
import { termsOf } from "../programs/terms-of";

export type Owner = Pick<
  NonNullable<User["company"]>,
  "_id" | "name" | "image_url"
>;

/** It keeps what a choice hides, so that changing the choice back loses nothing. */
export interface EditorValues
  extends Plan, Omit<ProgramTerms, "base_price" | "confidentiality"> {
  type: ProgramType;
  company: Owner | null;
  base_price: number | null;
  has_confidentiality: boolean;
  confidentiality: RichText;
}

export function blankValues(
  company: Owner | null,
  type: ProgramType = "bbp",
): EditorValues {
  return {
    ...BLANK_PLAN,
    type,
    company,
    name: "",
    about: "",
    policy: EMPTY_RICH_TEXT,
    scope: EMPTY_RICH_TEXT,
    base_price: null,
    scopes: [],
    exclusions: [],
    is_private: isAssessment(type),
    triage_by: "staff",
    response_targets: DEFAULT_TARGETS,
    requires_kyc: false,
    has_confidentiality: false,
    confidentiality: EMPTY_RICH_TEXT,
    accepts_anonymous: true,
  };
}

export function valuesOf(
  program: Program,
  terms = termsOf(program),
  plan = planOf(program),
): EditorValues {
  return {
    ...terms,
    ...plan,
    type: program.type,
    company: {
      _id: program.company_id,
      name: program.company_name,
      image_url: program.logo,
    },
    base_price: terms.base_price || null,
    has_confidentiality: terms.confidentiality !== null,
    confidentiality: terms.confidentiality ?? EMPTY_RICH_TEXT,
  };
}

/** Leaves out what does not apply to a program of this type and access. */
export function termsIn(values: EditorValues): ProgramTerms {
  const { type, has_confidentiality } = values;
  const terms = pick(values, TERM_NAMES);
  const { is_private, scopes } = terms;
  const pays = type === "bbp";
  return {
    ...terms,
    base_price: (pays && terms.base_price) || 0,
    scopes: pays ? scopes : scopes.map((one) => ({ ...one, ...PLAIN_SCOPE })),
    requires_kyc: is_private && terms.requires_kyc,
    confidentiality:
      is_private && has_confidentiality ? terms.confidentiality : null,
    accepts_anonymous: !pays && !is_private && terms.accepts_anonymous,
  };
}

/** The same, for a form that may hold a half-typed target. */
export function readableTermsIn(values: EditorValues): ProgramTerms {
  const targets = Targets.safeParse(values.response_targets).data;
  return { ...termsIn(values), response_targets: targets ?? DEFAULT_TARGETS };
}

/** A date field that is emptied holds "", which is no date. */
export function planIn(values: EditorValues): Plan {
  return {
    methodology: values.methodology.trim(),
    start_date: values.start_date || null,
    end_date: values.end_date || null,
    duration_in_days: values.duration_in_days,
    duration_in_hours: values.duration_in_hours,
  };
}

function pick<Value, Name extends keyof Value>(value: Value, names: Name[]) {
  const entries = names.map((name) => [name, value[name]]);
  return Object.fromEntries(entries) as Pick<Value, Name>;
}
