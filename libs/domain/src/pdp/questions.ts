import type { Localized } from "../language";
import type { PdpDuty } from "./duties";
import { ORGANISATION_QUESTIONS } from "./organisation-questions";
import { PEOPLE_QUESTIONS } from "./people-questions";

interface Wording {
  /** Yes is always the good answer. A conditional duty's begins with its condition. */
  question: Localized;
  why: Localized;
  /** Our advice, which may go beyond what the article demands. */
  step: Localized;
}

export const PDP_QUESTIONS: Record<PdpDuty, Wording> = {
  ...PEOPLE_QUESTIONS,
  ...ORGANISATION_QUESTIONS,
};
