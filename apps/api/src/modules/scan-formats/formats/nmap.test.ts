import {
  closedBy,
  failureOf,
  pluck,
  read,
} from "../../../../test/support/scan-files";

const elems = (fields) =>
  Object.entries(fields)
    .map(([key, text]) => `<elem key="${key}">${text}</elem>`)
    .join("");
const vulners = `<script id="vulners" output=""><table key="cpe:/a:openbsd:openssh:7.4">
  <table>${elems({ id: "CVE-2023-38408", cvss: 9.8 })}</table>
  <table>${elems({ id: "MSF:CVE-2019-6111", cvss: 5.8 })}</table></table></script>`;
const heartbleed = (
  state = "VULNERABLE",
) => `<script id="ssl-heartbleed" output="Heartbleed&#xa;Risk factor: High">
  <table key="CVE-2014-0160">${elems({ title: "Heartbleed", state })}</table></script>`;
const port = (scripts = "", state = "open") =>
  `<port protocol="tcp" portid="22"><state state="${state}"/><service name="ssh"/>${scripts}</port>`;

const run = ({
  args = "-sV",
  services = "22,80-90",
  status = 'state="up" reason="syn-ack"',
  host = "",
  ports = "",
  end = 'exit="success"',
}) => `<!DOCTYPE nmaprun><nmaprun args="nmap ${args}">
  <scaninfo type="syn" protocol="tcp" services="${services}"/>
  <hosthint><status state="up"/><address addr="192.0.2.9"/></hosthint>
  <host ${host}><status ${status}/><address addr="192.0.2.1" addrtype="ipv4"/>
    <address addr="00:00:5E:00:53:01" addrtype="mac"/>
    <hostnames><hostname name="box.test" type="PTR"/></hostnames><ports>${ports}</ports></host>
  <runstats><finished ${end}/></runstats></nmaprun>`;
const first = run({ ports: port(vulners + heartbleed()) });
const [OPEN, LOOKED_UP, TESTED] = [
  "open-port",
  "vulners:CVE-2023-38408",
  "ssl-heartbleed:CVE-2014-0160",
];

test("an open port is informational, and each CVE goes by its score or risk", async () => {
  expect(await read(first)).toMatchObject({
    records: 1,
    covered: ["192.0.2.1"],
    results: [
      {
        rule: OPEN,
        severity: "informational",
        port: 22,
        aliases: ["box.test"],
      },
      { rule: LOOKED_UP, severity: "critical", cves: ["CVE-2023-38408"] },
      { rule: TESTED, severity: "high", cves: ["CVE-2014-0160"] },
    ],
  });
});

test("reads a script that has only text, and skips what is not vulnerable", async () => {
  const text = '<script id="vulners" output="&#xa; CVE-2018-15919&#x9;5.0"/>';
  const { results } = await read(
    run({ ports: port(text + heartbleed("NOT VULNERABLE")) }),
  );
  expect(pluck(results, "severity")).toEqual(["informational", "medium"]);
});

test("proposes services, and the names in certificates", async () => {
  const output =
    "Subject: commonName=Shop.test/o=Shop&#xa;Subject Alternative Name: DNS:shop.test, DNS:*.shop.test&#xa;Issuer: commonName=ca.test";
  const { discoveries } = await read(
    run({ ports: port(`<script id="ssl-cert" output="${output}"/>`) }),
  );
  expect(discoveries).toMatchObject([
    {
      source: "service",
      host: "192.0.2.1",
      port: 22,
      protocol: "tcp",
      detail: "ssh",
    },
    { source: "certificate", host: "shop.test" },
    { source: "certificate", host: "*.shop.test" },
  ]);
});

test.each([
  ["a closed port", { ports: port("", "closed") }, [OPEN, LOOKED_UP, TESTED]],
  ["a scan of other ports", { services: "80" }, []],
  ["a scan with no scripts", { ports: port() }, []],
  [
    "a scan with descriptive scripts",
    { ports: port(), args: "-sV --script ssl-cert" },
    [],
  ],
  [
    "a scan with vulners",
    { ports: port(), args: "-sV -&#45;script=vulners" },
    [LOOKED_UP],
  ],
  [
    "a scan with every test",
    { ports: port(), args: "-sV --script vuln" },
    [LOOKED_UP, TESTED],
  ],
  ["a host that is down", { status: 'state="down"' }, []],
  [
    "a host that is only assumed up",
    { status: 'state="up" reason="user-set"', ports: port("", "filtered") },
    [],
  ],
  ["a host that timed out", { host: 'timedout="true"' }, []],
])("%s closes only what was looked for", async (_, second, rules) => {
  expect(
    pluck(await closedBy(first, run(second), "192.0.2.1"), "rule"),
  ).toEqual(rules);
});

test("refuses a run that failed or has no end", async () => {
  const failed = run({ end: 'exit="error" errormsg="No route"' });
  expect((await failureOf(failed)).en).toMatch(/error \(No route\)/);
  expect((await failureOf(first.split("<runstats>")[0])).en).toMatch(
    /truncated/,
  );
});
