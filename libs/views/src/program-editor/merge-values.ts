import type { Program } from "@ronda/contract";
import { planOf } from "../programs/plan-of";
import { termsOf } from "../programs/terms-of";
import {
  planIn,
  readableTermsIn,
  valuesOf,
  type EditorValues,
} from "./editor-values";
import { mergePlans, mergeTerms } from "./merge-terms";

/** The form's values, with what someone else saved since `base` was read. */
export function mergeValues(
  { base, latest }: Record<"base" | "latest", Program>,
  mine: EditorValues,
): EditorValues {
  return valuesOf(
    latest,
    mergeTerms({
      base: termsOf(base),
      theirs: termsOf(latest),
      mine: readableTermsIn(mine),
    }),
    mergePlans({
      base: planOf(base),
      theirs: planOf(latest),
      mine: planIn(mine),
    }),
  );
}
