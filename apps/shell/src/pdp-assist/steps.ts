import { PDP_ASSIST_PATH, PDP_SECTIONS } from "@ronda/domain";
import { useSearchParams } from "react-router-dom";

export const STEPS = [...PDP_SECTIONS, "result"] as const;
export type Step = (typeof STEPS)[number];

/** With no step, it is the introduction's. */
export const stepPath = (step?: Step) =>
  step ? `${PDP_ASSIST_PATH}?step=${step}` : PDP_ASSIST_PATH;

export function useStep(): Step | undefined {
  const [params] = useSearchParams();
  return STEPS.find((step) => step === params.get("step"));
}
