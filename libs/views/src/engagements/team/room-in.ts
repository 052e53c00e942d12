import type { Assignment } from "@ronda/contract";
import { ENGAGEMENT_LIMITS } from "@ronda/domain";

/** How many more can be offered the work. An unanswered offer holds a place. */
export const roomIn = (team: Assignment[]) =>
  ENGAGEMENT_LIMITS.team -
  team.filter(({ status }) => status !== "rejected").length;
