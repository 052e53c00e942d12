import { isAssessment, type ProgramType } from "@ronda/domain";
import { defineTexts } from "@ronda/ui";
import { ASSESSMENT_STEP_TEXTS } from "./assessment-step-texts";
import { useTexts } from "./texts";

const useAssessmentTexts = defineTexts(
  "assessment-steps",
  ASSESSMENT_STEP_TEXTS,
);

export function useStepTexts(type: ProgramType) {
  const bounty = useTexts();
  const assessment = useAssessmentTexts();
  return isAssessment(type) ? assessment : bounty;
}
