import { tabsOf } from "./tabs-of";

const program = {
  type: "bbp",
  policy: { blocks: [] },
  thanks: [],
  unmet_requirements: [],
  allowed_actions: [],
};

const profiling = (total_report) => ({
  type: "profile",
  summary: { total_report },
  allowed_actions: ["read_submissions", "read_summary", "read_profiling"],
});

test.each([
  ["a guardian", { allowed_actions: ["submit_report"] }, ["policy", "scope"]],
  ["a profiling program", profiling(0), ["scope", "profiling"]],
  [
    "a profiling program with a finding",
    profiling(1),
    ["scope", "submissions", "summary", "profiling"],
  ],
  [
    "finance",
    { policy: null, allowed_actions: ["read_summary"] },
    ["scope", "summary"],
  ],
  [
    "the company",
    { allowed_actions: ["read_versions", "read_summary", "read_submissions"] },
    ["policy", "scope", "submissions", "summary", "changes"],
  ],
  [
    "a program with someone to thank",
    { thanks: [{ username: "meurah" }] },
    ["policy", "scope", "thanks"],
  ],
  [
    "a guardian from whom the terms are withheld",
    { policy: null, unmet_requirements: ["kyc"] },
    [],
  ],
])("the tabs for %s", (_, own, tabs) => {
  expect(tabsOf({ ...program, ...own })).toEqual(tabs);
});
