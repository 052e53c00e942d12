import type { Role } from "@ronda/domain";
import { openSteps, resumePath, type Joiner } from "./steps";

const user = (role: Role, changes: Partial<Joiner> = {}): Joiner => ({
  role,
  username: null,
  is_email_verified: true,
  state: { onboard: { is_completed: false } },
  ...changes,
});

const COMPANY_STEPS = ["company", "program", "report"];

test.each([
  [user("guest", { is_email_verified: false }), "/onboard", ["verify"]],
  [user("guest"), "/onboard/guardian", ["profile"]],
  [user("guardian"), "/onboard/guardian", ["profile"]],
  [
    user("guest", { username: "ayu" }),
    "/onboard/guardian/experience",
    ["profile", "experience"],
  ],
  [user("company"), "/onboard/company", COMPANY_STEPS],
  [
    user("company", { state: { onboard: { is_completed: true } } }),
    "/dc/dashboard/overview",
    COMPANY_STEPS,
  ],
])("%j resumes at %s", (joiner, path, open) => {
  expect(resumePath(joiner)).toBe(path);
  expect(openSteps(joiner)).toEqual(open);
});
