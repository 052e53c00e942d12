import type { Finding } from "@ronda/contract";
import { OPEN_STATUSES, type FindingStatus } from "@ronda/domain";

const USUAL_LIFE: FindingStatus[] = [...OPEN_STATUSES, "resolve"];

/** The usual life, or the part of it that a closed finding really went through. */
export function stepsOf({
  status,
  thread,
}: Pick<Finding, "status" | "thread">): FindingStatus[] {
  if (status !== "reject" && status !== "resolve") return USUAL_LIFE;
  const closing = thread
    .filter((entry) => entry.type === "change")
    .findLast((change) => change.from !== status);
  const reached = USUAL_LIFE.indexOf(closing?.from ?? "submit");
  return [...USUAL_LIFE.slice(0, reached + 1), status];
}
