import Stack from "@mui/material/Stack";
import type { Program, ProgramTerms } from "@ronda/contract";
import type { ProgramType } from "@ronda/domain";
import { changedTerms, TermsDifference } from "../program-versions";
import { changedPlan, planOf, type Plan } from "../programs/plan-of";
import { termsOf } from "../programs/terms-of";
import { PlanDifference } from "./engagement/plan-difference";

/** All that the editor can change. */
export type Editable = ProgramTerms & Plan;

export const editableOf = (program: Program): Editable => ({
  ...termsOf(program),
  ...planOf(program),
});

export const differ = (before: Editable, after: Editable) =>
  changedTerms(before, after).length + changedPlan(before, after).length > 0;

export function Differences(props: {
  type: ProgramType;
  before: Editable;
  after: Editable;
}) {
  const { before, after } = props;

  return (
    <Stack spacing={3}>
      {changedPlan(before, after).length > 0 && <PlanDifference {...props} />}
      {changedTerms(before, after).length > 0 && <TermsDifference {...props} />}
    </Stack>
  );
}
