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
  scripts = "",
  end = 'exit="success"',
}) => `<!DOCTYPE nmaprun><nmaprun args="nmap ${args}">
  <scaninfo type="syn" protocol="tcp" services="${services}"/>
  <hosthint><status state="up"/><address addr="192.0.2.9"/></hosthint>
  <host ${host}><status ${status}/><address addr="192.0.2.1" addrtype="ipv4"/>
    <address addr="00:00:5E:00:53:01" addrtype="mac"/>
    <hostnames><hostname name="box.test" type="PTR"/></hostnames><ports>${ports}</ports>
    <hostscript>${scripts}</hostscript></host>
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

test.each([
  ["--script ssl-enum-ciphers", []],
  ["--script vuln", [TESTED]],
  ["--script=+scripts/ssl-heartbleed.nse", [TESTED]],
  ["--script banner,ssl-*", [TESTED]],
  ["-sV --script http-*,intrusive", []],
  ["-sV --script &quot;safe and not external&quot;", [TESTED]],
  ["-sV &quot;--script=vuln and intrusive&quot;", []],
  ["-sV --script &quot;not (safe or dos)&quot;", []],
  ["-sV --script nmap-vulners/", [LOOKED_UP]],
  ["--script-args vuln", []],
])("on an open port, %s closes %j", async (args, rules) => {
  const second = run({ ports: port(), args });
  expect(pluck(await closedBy(first, second), "rule")).toEqual(rules);
});

test("a script that is in the file ran, unless it failed", async () => {
  const mended = run({ ports: port(heartbleed("NOT VULNERABLE")) });
  expect(pluck(await closedBy(first, mended), "rule")).toEqual([TESTED]);
  const failed = '<script id="ssl-heartbleed" output="ERROR: No answer"/>';
  const second = run({ ports: port(failed), args: "--script vuln" });
  expect(await closedBy(first, second)).toEqual([]);
});

test.each([
  ["smb-vuln-ms17-010", "ssl-enum-ciphers", "1-1000", 0],
  ["smb-vuln-ms17-010", "vuln", "80", 0],
  ["smb-vuln-ms17-010", "vuln", "445", 0],
  ["smb-vuln-ms17-010", "vuln", "139,445", 1],
  ["own-check", "vuln", "1-65535", 0],
  ["own-check", "own-check", "1-1000", 0],
  ["own-check", "own-check", "1-65535", 1],
])(
  "of the host script %s, %s on ports %s closes %i",
  async (id, rule, services, count) => {
    const found = run({ scripts: heartbleed().replace("ssl-heartbleed", id) });
    const second = run({ args: `--script ${rule}`, services });
    expect(await closedBy(found, second)).toHaveLength(count);
  },
);

test("an ampersand in an attribute is text", async () => {
  const script = '<script id="http-title" output="/?a&#b=1&c"/>';
  const { results } = await read(run({ ports: port(script) }));
  expect(results[0].evidence).toBe("http-title: /?a&#b=1&c");
});

test("refuses a run that failed or has no end", async () => {
  const failed = run({ end: 'exit="error" errormsg="No route"' });
  expect((await failureOf(failed)).en).toMatch(/error \(No route\)/);
  expect((await failureOf(first.split("<runstats>")[0])).en).toMatch(
    /truncated/,
  );
});
