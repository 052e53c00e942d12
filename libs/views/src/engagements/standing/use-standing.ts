import type { Program } from "@ronda/contract";
import { useNow } from "@ronda/ui";
import { lacksOf } from "../../programs/managing/lacks-of";
import type { EngagementAction } from "../actions/action-dialog";
import { useEngagement } from "../use-engagement";
import { situationOf, standingOf } from "./standing-of";

const NEEDS_ALL_TERMS: EngagementAction[] = ["request_review", "send_quote"];

/** Where an assessment stands, and what the reader can do about it. Unset while it loads. */
export function useStanding(program: Program) {
  const now = useNow();
  const query = useEngagement(program);
  const engagement = query.currentData?.engagement;
  if (!engagement) return { query };

  const isIncomplete = lacksOf(program).length > 0;
  const situation = situationOf({ program, engagement, isIncomplete }, now);
  const { turn, next } = standingOf(situation);
  const may = (action: EngagementAction) =>
    program.allowed_actions.includes(action) &&
    !(isIncomplete && NEEDS_ALL_TERMS.includes(action));

  return {
    query,
    standing: { engagement, situation, turn, may, main: next.find(may) },
  };
}

export type Standing = NonNullable<ReturnType<typeof useStanding>["standing"]>;
