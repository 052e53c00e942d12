import {
  closedBy,
  distinctIn,
  pluck,
  read,
} from "../../../../test/support/scan-files";

const at = (startLine) => [
  {
    physicalLocation: {
      artifactLocation: { uri: "a.js" },
      region: { startLine },
    },
  },
];
const result = (fields = {}) => ({
  ruleId: "plain",
  message: { text: "Found." },
  locations: at(1),
  ...fields,
});
const tool = {
  driver: {
    name: "Lint",
    rules: [
      {
        id: "strict",
        defaultConfiguration: { level: "error" },
        messageStrings: { main: { text: "{0} reaches {{{1}}}." } },
      },
    ],
  },
  extensions: [
    {
      rules: [
        {
          id: "sqli",
          properties: {
            "security-severity": "9.1",
            tags: ["external/cwe/cwe-089"],
          },
        },
      ],
    },
  ],
};
const run = (results, fields = {}) => ({ results, tool, ...fields });
const log = (...runs) => ({ runs, version: "2.1.0" });
const resultsOf = async (...results) => (await read(log(run(results)))).results;

test.each([
  [{}, "medium"],
  [{ level: "note" }, "low"],
  [{ level: "ERROR" }, "high"],
  [{ level: " Note " }, "low"],
  [{ level: "none" }, "informational"],
  [{ kind: "review" }, "informational"],
  [{ ruleId: "strict/one" }, "high"],
  [{ ruleId: "sqli", level: "note" }, "critical"],
  [{ ruleId: "sqli", properties: { "security-severity": 3 } }, "low"],
  [{ suppressions: [{ status: "rejected" }] }, "medium"],
  [{ suppressions: [] }, "medium"],
])("%j is %s", async (fields, severity) => {
  expect(pluck(await resultsOf(result(fields)), "severity")).toEqual([
    severity,
  ]);
});

test.each([
  { kind: "pass" },
  { kind: "notApplicable" },
  { baselineState: "absent" },
  { suppressions: [{ kind: "inSource" }] },
])("%j is a record, but no result", async (fields) => {
  expect(await read(log(run([result(fields)])))).toMatchObject({
    records: 1,
    results: [],
  });
});

test("finds rules by index, and fills messages in", async () => {
  expect(
    await resultsOf(
      { ruleIndex: 0, message: { id: "main", arguments: ["q", "$&"] } },
      { rule: { index: 0, toolComponent: { index: 0 } } },
    ),
  ).toMatchObject([
    { rule: "strict", title: "q reaches {$&}." },
    { rule: "sqli", weakness: "CWE-89", score: 9.1 },
  ]);
});

test("a fingerprint outlasts a move, but does not join two results", async () => {
  const printed = (line) =>
    result({ partialFingerprints: { hash: "a" }, locations: at(line) });
  expect(
    await closedBy(log(run([printed(1)])), log(run([printed(9)])), "shop"),
  ).toEqual([]);
  expect(
    await distinctIn(
      log(
        run([printed(1), printed(9), result(), result({ locations: at(9) })]),
      ),
    ),
  ).toBe(4);
});

test("each run has its own tool and target, with no password in it", async () => {
  const placed = run([result()], {
    tool: { driver: { name: "Audit" } },
    versionControlProvenance: [
      {
        repositoryUri: "https://ci:token@git.test/shop.git",
        branch: "refs/heads/main",
      },
    ],
    automationDetails: { id: "backend/2026-01-01" },
  });
  const target = "https://git.test/shop@main (backend)";
  expect(await read(log(run([result()]), placed))).toMatchObject({
    results: [
      { tool: "Lint (SARIF)", target: null },
      { tool: "Audit (SARIF)", target },
    ],
    covered: [target],
  });
});

test.each([
  ["a clean run", [run([])], 1],
  ["a run that did not look", [run(undefined)], 0],
  [
    "a failed run, even beside a clean one",
    [run([]), run([], { invocations: [{ executionSuccessful: false }] })],
    0,
  ],
  ["another category", [run([], { automationDetails: { id: "web/" } })], 0],
])("%s closes only what was looked for", async (_, runs, count) => {
  expect(
    await closedBy(log(run([result()])), log(...runs), "shop"),
  ).toHaveLength(count);
});
