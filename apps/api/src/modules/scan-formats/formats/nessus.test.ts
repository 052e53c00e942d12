import {
  closedBy,
  distinctIn,
  pluck,
  read,
} from "../../../../test/support/scan-files";

const item = (body, id = 100) =>
  `<ReportItem port="443" protocol="tcp" severity="4" pluginID="${id}" pluginName="Old TLS">${body}</ReportItem>`;
const check = (name, outcome = "FAILED") =>
  item(
    `<cm:compliance-check-name>${name}</cm:compliance-check-name><cm:compliance-result>${outcome}</cm:compliance-result>`,
    21157,
  );
const report = (
  items = [],
  tags = {},
) => `<NessusClientData_v2><Report><ReportHost name="Shop.test">
  <HostProperties>${Object.entries({ "host-ip": "192.0.2.1", ...tags })
    .map(([name, text]) => `<tag name="${name}">${text}</tag>`)
    .join("")}</HostProperties>
  ${items.join("")}</ReportHost></Report></NessusClientData_v2>`;
const weak = item(
  "<cve>CVE-2014-0160</cve><cvss_base_score>5.0</cvss_base_score><cvss3_base_score>7.5</cvss3_base_score><xref>CWE:125</xref>",
);

test("reads an item, with its host's other names", async () => {
  expect((await read(report([weak]))).results).toMatchObject([
    {
      target: "shop.test",
      aliases: ["192.0.2.1"],
      port: 443,
      severity: "critical",
      score: 7.5,
      cves: ["CVE-2014-0160"],
      weakness: "CWE-125",
    },
  ]);
});

test("items of one plugin stay apart, and a check that passes closes", async () => {
  const outputs = ["/opt/a", "/opt/b"].map((path) =>
    item(`<plugin_output>${path}</plugin_output>`),
  );
  const audit = report([check("A"), check("B"), ...outputs]);
  expect(await distinctIn(audit)).toBe(4);
  const mended = report([check("A", "PASSED"), check("B"), ...outputs]);
  expect(pluck(await closedBy(audit, mended), "title")).toEqual(["A"]);
});

test.each([
  ["a clean host", report(), ["100", "101"]],
  [
    "a scan that could not sign in",
    report([], { Credentialed_Scan: "false" }),
    ["100"],
  ],
  ["a host whose scan did not end", report([], { HOST_START: "1" }), []],
  [
    "a dead host",
    report([
      item(
        "<plugin_output>The remote host is considered as dead</plugin_output>",
        10180,
      ),
    ]),
    [],
  ],
])("%s closes only what was looked for", async (_, second, rules) => {
  const first = report([
    weak,
    item("<plugin_type>local</plugin_type>", 101),
    check("A"),
  ]);
  expect(pluck(await closedBy(first, second, "shop.test"), "rule")).toEqual(
    rules,
  );
});
