import {
  closedBy,
  distinctIn,
  pluck,
  read,
} from "../../../../test/support/scan-files";

const flaw = (fields = {}) => ({
  VulnerabilityID: "CVE-2024-0727",
  PkgName: "openssl",
  InstalledVersion: "3.1.0",
  Severity: "MEDIUM",
  CVSS: { nvd: { V3Score: 9.8 } },
  ...fields,
});
const system = (Vulnerabilities, version = "3.18") => ({
  Target: `shop:1 (alpine ${version})`,
  Class: "os-pkgs",
  Vulnerabilities,
});
const config = (Status) => ({
  Target: "Dockerfile",
  Class: "config",
  Misconfigurations: [{ ID: "DS002", Severity: "HIGH", Status }],
});
const secrets = {
  Target: ".env",
  Class: "secret",
  Secrets: [{ RuleID: "aws-key", Severity: "CRITICAL", StartLine: 3 }],
};
const licences = {
  Target: "OS Packages",
  Class: "license",
  Licenses: [{ Name: "GPL-3.0", PkgName: "bash", Severity: "UNKNOWN" }],
};
const report = (Results, ArtifactName = "shop:1") => ({
  SchemaVersion: 2,
  ArtifactName,
  Results,
});
const all = report([system([flaw()]), config("FAIL"), secrets, licences]);

test("reads every kind of entry, with Trivy's own severity", async () => {
  expect(await read(all)).toMatchObject({
    format: "trivy",
    records: 4,
    covered: ["shop:1"],
    results: [
      {
        severity: "medium",
        score: 9.8,
        package: "openssl",
        location: undefined,
        cves: ["CVE-2024-0727"],
      },
      { severity: "high", location: "Dockerfile" },
      { severity: "critical", location: ".env", line: 3 },
      { severity: "informational", package: "bash" },
    ],
  });
});

test("keys may come in any order", async () => {
  const reversed = JSON.stringify(
    all,
    (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).reverse())
        : value,
    200,
  ).replaceAll("\n", `\n${" ".repeat(500)}`);
  expect((await read(reversed)).results).toEqual((await read(all)).results);
});

test("the legacy layout, a new system and a new package version are the same result", async () => {
  const legacy = await read([
    system([flaw({ InstalledVersion: "3.1.1" })], "3.19"),
  ]);
  expect(legacy.covered).toEqual(["shop:1"]);
  expect(legacy.identities).toEqual([(await read(all)).identities[0]]);
});

test("one package at two versions or paths stays two", async () => {
  const flaws = [
    flaw(),
    flaw(),
    flaw({ InstalledVersion: "1.1" }),
    flaw({ PkgPath: "opt/a" }),
  ];
  expect(await distinctIn(report([system(flaws)]))).toBe(3);
});

test.each([
  ["clean packages", report([system(null)]), ["CVE-2024-0727", "aws-key"]],
  ["a check that passes", report([config("PASS")]), ["DS002"]],
  [
    "a report with no sections",
    report(undefined),
    ["CVE-2024-0727", "DS002", "aws-key", "GPL-3.0"],
  ],
  ["another artifact", report(undefined, "blog:1"), []],
  ["an empty legacy report", null, ["CVE-2024-0727"]],
  ["an empty array", [], []],
])("%s closes only what was looked for", async (_, second, rules) => {
  expect(pluck(await closedBy(all, second, "shop:1"), "rule")).toEqual(rules);
});

test("a scan of the current directory names no target", async () => {
  const file = report([secrets], ".");
  expect(await read(file)).toMatchObject({
    results: [{ target: null }],
    covered: [],
  });
  expect(await read(file, "shop")).toMatchObject({
    results: [{ target: "shop" }],
    covered: ["shop"],
  });
});

test("a legacy section that is a relative path names no target", async () => {
  const lockfile = (Vulnerabilities) => [
    { Target: "package-lock.json", Type: "npm", Vulnerabilities },
  ];
  expect(await read(lockfile([flaw()]))).toMatchObject({
    results: [{ target: null, location: "package-lock.json" }],
    covered: [],
  });
  expect((await read(lockfile(null), "blog")).covered).toEqual(["blog"]);
  expect(
    await closedBy(lockfile([flaw()]), lockfile(null), "shop"),
  ).toHaveLength(1);
});
