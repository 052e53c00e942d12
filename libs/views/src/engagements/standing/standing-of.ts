import type { Audience } from "@ronda/domain";
import { jakartaDayOf } from "../../programs/days";
import type { EngagementAction } from "../actions/action-dialog";
import type { EngagementProps } from "../use-engagement";

interface Standing {
  /** Who has to act for it to move on. */
  turn?: Audience;
  /** The first of these that the reader may take is the page's main button. */
  next: EngagementAction[];
}

const STANDINGS = {
  draft: { turn: "company", next: ["send_quote", "request_review"] },
  sentBack: { turn: "company", next: ["request_review"] },
  awaitingQuote: { turn: "internal", next: ["send_quote"] },
  quoted: { turn: "company", next: ["accept_quote"] },
  expired: { turn: "internal", next: ["send_quote"] },
  awaitingApproval: { turn: "internal", next: ["approve"] },
  shortOfCredit: { turn: "internal", next: [] },
  unstaffed: { turn: "internal", next: ["assign"] },
  offered: { turn: "guardian", next: [] },
  testing: { turn: "guardian", next: ["complete"] },
  overdue: { turn: "internal", next: ["complete"] },
  held: { turn: "company", next: ["resume"] },
  heldByStaff: { turn: "internal", next: ["resume"] },
  completed: { next: [] },
  cancelled: { next: [] },
} satisfies Record<string, Standing>;

export type Situation = keyof typeof STANDINGS;

export const standingOf = (situation: Situation): Standing =>
  STANDINGS[situation];

export function situationOf(
  props: EngagementProps & { isIncomplete: boolean },
  now: number,
): Situation {
  const { program, engagement, isIncomplete } = props;
  const { is_quote_expired, credit } = engagement;
  const stage = program.stage ?? engagement.stage;
  const isShort = credit && credit.balance < (program.duration_in_days ?? 0);

  switch (stage) {
    case "draft":
      if (program.status_reason) return "sentBack";
      return isShort && !isIncomplete ? "shortOfCredit" : "draft";
    case "awaiting_quote":
      return "awaitingQuote";
    case "quoted":
      return is_quote_expired ? "expired" : "quoted";
    case "awaiting_approval":
      return isShort ? "shortOfCredit" : "awaitingApproval";
    case "testing":
      return whileTesting(props, now);
    default:
      return stage;
  }
}

function whileTesting(
  { program, engagement }: EngagementProps,
  now: number,
): Situation {
  const { status, hold_cause, expired_at } = program;
  const answers = engagement.team.map((member) => member.status);
  if (status === "hold") return hold_cause === "staff" ? "heldByStaff" : "held";
  if (!answers.includes("accepted"))
    return answers.includes("invited") ? "offered" : "unstaffed";
  const isOver = expired_at && jakartaDayOf(expired_at) < jakartaDayOf(now);
  return isOver ? "overdue" : "testing";
}
