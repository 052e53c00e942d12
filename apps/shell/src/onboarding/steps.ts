import type { User } from "@ronda/contract";
import { homePath } from "@ronda/domain";

export const STEP_PATHS = {
  verify: "/onboard",
  profile: "/onboard/guardian",
  experience: "/onboard/guardian/experience",
  company: "/onboard/company",
  program: "/onboard/company/vdp",
  report: "/onboard/company/report",
} as const;
export type Step = keyof typeof STEP_PATHS;

export type Joiner = Pick<
  User,
  "role" | "username" | "is_email_verified" | "state"
>;

export function stepsOf({ role }: Joiner): Step[] {
  return role === "company"
    ? ["verify", "company", "program", "report"]
    : ["verify", "profile", "experience"];
}

/** The steps whose pages the user may open now. None can be jumped to early. */
export function openSteps(user: Joiner): Step[] {
  if (!user.is_email_verified) return ["verify"];
  if (user.role === "company") return ["company", "program", "report"];
  return user.username ? ["profile", "experience"] : ["profile"];
}

/** Where to take the user who opens a step that is not theirs. */
export function resumePath(user: Joiner): string {
  if (!user.is_email_verified) return STEP_PATHS.verify;
  if (user.role !== "company") {
    return user.username ? STEP_PATHS.experience : STEP_PATHS.profile;
  }
  return user.state.onboard.is_completed
    ? homePath(user.role)
    : STEP_PATHS.company;
}
