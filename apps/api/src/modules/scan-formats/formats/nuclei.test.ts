import {
  closedBy,
  distinctIn,
  pluck,
  read,
} from "../../../../test/support/scan-files";

const event = (fields = {}) => ({
  "template-id": "CVE-2021-41773",
  info: {
    name: "Path traversal",
    severity: "critical",
    classification: {
      "cve-id": ["cve-2021-41773"],
      "cwe-id": ["cwe-22"],
      "cvss-score": 7.5,
    },
  },
  type: "http",
  host: "https://shop.test",
  "matched-at": "https://shop.test/cgi-bin",
  request: "GET /cgi-bin HTTP/1.1\r\n",
  ...fields,
});
const ssh = event({
  type: "tcp",
  host: "shop.test",
  "matched-at": "shop.test:22",
});

test.each([
  ["lines", `${JSON.stringify(event())}\n`],
  ["an array", [event()]],
  ["one printed object", JSON.stringify(event(), null, 2)],
  ["a bare host and a port", [event({ host: "shop.test", port: "443" })]],
])("reads %s", async (_, file) => {
  expect(await read(file)).toMatchObject({
    format: "nuclei",
    records: 1,
    covered: ["shop.test", "shop.test:443"],
    results: [
      {
        target: "shop.test:443",
        host: "shop.test",
        port: 443,
        method: "GET",
        severity: "critical",
        score: 7.5,
        cves: ["CVE-2021-41773"],
        weakness: "CWE-22",
      },
    ],
  });
});

test("old keys, a later time and another extracted value are the same result", async () => {
  const { "template-id": templateID, "matched-at": matched, ...rest } = event();
  const old = {
    ...rest,
    templateID,
    matched,
    matcher_name: "a",
    extracted_results: ["1.0"],
  };
  const now = event({
    "matcher-name": "a",
    "extracted-results": ["1.1"],
    timestamp: "later",
  });
  expect((await read(old)).identities).toEqual((await read(now)).identities);
});

test("only an exact repeat is the same result", async () => {
  const others = [
    { "matcher-name": "a" },
    { "extractor-name": "b" },
    { fuzzing_parameter: "q" },
    { request: "POST /cgi-bin HTTP/1.1" },
    { "extracted-results": ["tls10"] },
    { "extracted-results": ["tls11"] },
  ];
  expect(await distinctIn([event(), event(), ...others.map(event)])).toBe(7);
});

test("a match on another host belongs to the host that was scanned", async () => {
  const file = await read(
    event({ "matched-at": "https://login.test:8443/shop" }),
  );
  expect(file.results).toMatchObject([{ host: "shop.test", port: 443 }]);
  expect(file.covered).toEqual(["shop.test", "shop.test:443"]);
});

test("an empty array closes only what its target names", async () => {
  const first = [
    event(),
    ssh,
    event({
      host: "https://shop.test:8443",
      "matched-at": "https://shop.test:8443",
    }),
  ];
  expect(await closedBy(first, [])).toEqual([]);
  expect(await closedBy(first, [], "blog.test")).toEqual([]);
  expect(
    pluck(await closedBy(first, [], "https://Shop.test/"), "port"),
  ).toEqual([443, 22]);
});

test("a target adds coverage only on a host that the file names", async () => {
  expect((await read(ssh, "https://shop.test")).covered).toContain(
    "shop.test:443",
  );
  expect((await read(ssh, "blog.test")).covered).toEqual([
    "shop.test",
    "shop.test:443",
    "shop.test:80",
  ]);
});

test("a template that did not match closes its result, unless it could not run", async () => {
  const missed = event({ "matcher-status": false });
  expect(await read(missed)).toMatchObject({ records: 1, results: [] });
  expect(await closedBy(event(), missed)).toHaveLength(1);
  expect(
    await closedBy(event(), { ...missed, error: "refused" }, "shop.test"),
  ).toEqual([]);
});

describe("the scope of a line", () => {
  const at = (type, host, matched = host, port) =>
    event({ type, host, port, "matched-at": matched });
  const lines = {
    dns: at("dns", "shop.test"),
    tls: at("ssl", "shop.test", "shop.test:443"),
    http: at("http", "http://shop.test"),
    ssh: at("tcp", "shop.test", "shop.test:22", "22"),
    mysql: at("network", "https://shop.test", "shop.test:3306"),
    admin: at("http", "http://shop.test:8080"),
    redis: at("network", "http://shop.test:8080", "shop.test:6379"),
  };
  const all = Object.entries(lines).map(([name, line]) => ({
    ...line,
    "template-id": name,
  }));

  test.each([
    ["dns", ["dns", "tls", "http", "ssh", "mysql"]],
    ["tls", ["dns", "tls", "ssh", "mysql"]],
    ["http", ["dns", "http", "ssh", "mysql"]],
    ["ssh", ["ssh"]],
    ["admin", ["admin", "redis"]],
  ])("like %s is %j", async (name, rules) => {
    expect(pluck(await closedBy(all, lines[name]), "rule")).toEqual(rules);
  });

  test.each([
    ["shop.test:8080", ["admin", "redis"]],
    ["shop.test:22", ["ssh"]],
  ])("is also that of the target %s", async (target, rules) => {
    expect(pluck(await closedBy(all, [], target), "rule")).toEqual(rules);
  });
});
