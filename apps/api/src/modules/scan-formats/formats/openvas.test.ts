import { closedBy, pluck, read } from "../../../../test/support/scan-files";

const result = (threat, port = "443/tcp") => `<result>
  <detection><result><details/></result></detection>
  <host>192.0.2.1<hostname>shop.test</hostname></host><port>${port}</port>
  <nvt oid="1.2.${threat}"><name>Old TLS</name><tags>summary=a|b|solution=Upgrade.</tags>
    <refs><ref type="cve" id="CVE-2014-0160"/></refs></nvt>
  <threat>${threat}</threat><severity>9.8</severity></result>`;
const report = (results = "", after = "") =>
  `<report><results>${results}</results>${after}</report>`;
const host = "<host><ip>192.0.2.1</ip><end>2026-01-01</end></host>";

test.each([
  ["a bare report", (inner) => inner],
  ["an exported report", (inner) => `<report>${inner}</report>`],
  [
    "an answer of the API",
    (inner) =>
      `<get_reports_response><report>${inner}</report></get_reports_response>`,
  ],
])("reads %s", async (_, wrap) => {
  expect(
    await read(wrap(report(result("High") + result("Log", "general/tcp")))),
  ).toMatchObject({
    records: 2,
    covered: ["192.0.2.1"],
    results: [
      {
        aliases: ["shop.test"],
        port: 443,
        severity: "high",
        score: 9.8,
        cves: ["CVE-2014-0160"],
        description: "a|b",
        remediation: "Upgrade.",
      },
      { port: undefined, severity: "informational" },
    ],
  });
});

test.each([
  ["a clean host", host, ["high", "informational"]],
  [
    "a filter of levels",
    `${host}<filters><term>levels=hml</term></filters>`,
    ["high"],
  ],
  ["a stopped scan", `${host}<scan_run_status>Stopped</scan_run_status>`, []],
  [
    "one page of results",
    `${host}<result_count>9<filtered>9</filtered></result_count>`,
    [],
  ],
  [
    "a host whose scan did not end",
    "<host><ip>192.0.2.1</ip><end/></host>",
    [],
  ],
  ["a report with no host", "", []],
])("%s closes only what was looked for", async (_, after, severities) => {
  const closed = await closedBy(
    report(result("High") + result("Log")),
    report("", after),
  );
  expect(pluck(closed, "severity")).toEqual(severities);
});

test("a report with no host covers the typed target", async () => {
  expect((await read(report(), "192.0.2.1")).covered).toEqual(["192.0.2.1"]);
});
