import { distinctIn, read } from "../../../../test/support/scan-files";

const instances = [
  { uri: "https://shop.test/a", method: "GET", param: "q", evidence: "<b> x" },
  { uri: "https://shop.test/a", method: "POST", param: "q" },
  { uri: "https://shop.test/a", method: "GET", param: "r" },
];
const alert = {
  pluginid: "40012",
  name: "XSS",
  riskcode: "3",
  cweid: "79",
  desc: "<p>A <script> runs.</p><p>Bad.</p>",
};
const tags = (fields) =>
  Object.entries(fields)
    .map(([name, text]) => `<${name}><![CDATA[${text}]]></${name}>`)
    .join("");

const xml = `<OWASPZAPReport><site name="https://shop.test"><alerts><alertitem>
  <instances>${instances.map((one) => `<instance>${tags(one)}</instance>`).join("")}</instances>
  ${tags(alert)}</alertitem></alerts></site>
  <site name="http://blog.test:8080"><alerts/></site></OWASPZAPReport>`;
const shop = {
  alerts: [{ ...alert, instances }],
  "@name": "https://shop.test",
};
const json = {
  site: [shop, { "@host": "blog.test", "@port": "8080", alerts: [] }],
};

test.each([
  ["zap-xml", xml],
  ["zap-json", JSON.stringify(json, null, 1)],
])(
  "%s gives a result for each instance, and covers every site",
  async (format, file) => {
    const { results, ...rest } = await read(file, "other.test");
    expect(rest).toMatchObject({
      format,
      records: 1,
      covered: ["shop.test:443", "blog.test:8080"],
    });
    expect(results[0]).toMatchObject({
      tool: "ZAP",
      target: "shop.test:443",
      severity: "high",
      weakness: "CWE-79",
      description: "A <script> runs.\n\nBad.",
      evidence: "<b> x",
    });
    expect(await distinctIn(file)).toBe(3);
  },
);

test("both formats, and a lone site, give the same results", async () => {
  const { identities } = await read(xml);
  expect((await read(json)).identities).toEqual(identities);
  expect((await read({ site: shop })).identities).toEqual(identities);
});

test("an alert with no instances and no weakness is one result", async () => {
  const alerts = [{ ...alert, cweid: "-1", uri: "https://shop.test/b" }];
  expect((await read({ site: [{ ...shop, alerts }] })).results).toMatchObject([
    { location: "https://shop.test/b", weakness: undefined },
  ]);
});

test("a report with no site covers the typed target", async () => {
  expect((await read("<OWASPZAPReport/>", "shop.test")).covered).toEqual([
    "shop.test:443",
    "shop.test:80",
  ]);
});
