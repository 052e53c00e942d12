import { tabsOf } from "./tabs-of";

const policy = { blocks: [] };

test.each([
  ["a guardian", "bbp", policy, ["submit_report"], ["policy", "scope"]],
  ["a profiling program", "profile", policy, [], ["scope"]],
  ["finance", "bbp", null, ["read_summary"], ["scope", "summary"]],
  [
    "the company",
    "cpp",
    policy,
    ["read_submissions", "read_summary"],
    ["policy", "scope", "submissions", "summary"],
  ],
])("the tabs for %s", (_, type, policy, allowed_actions, tabs) => {
  expect(tabsOf({ type, policy, allowed_actions })).toEqual(tabs);
});
