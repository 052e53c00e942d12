import { startDnsServer } from "@ronda/scan-lab";
import { openDns } from "../../../../platform/outbound/dns";
import { runCheck } from "../check";
import { openProber } from "../prober";
import { caa } from "./caa";
import { dmarc } from "./dmarc";
import { spf } from "./spf";

const DOMAIN = "shop.co.id";
const WWW = `www.${DOMAIN}`;

async function rulesOf(check, host, zone) {
  const server = await startDnsServer();
  for (const entry of Object.entries(zone)) server.set(...entry);
  const dns = openDns([server.settings.RONDA_DNS_SERVERS]);
  const prober = openProber({ outbound: { dns } }, { seconds: 60 });
  const { issues, doubt } = await runCheck(check, host, prober);
  await server.close();
  return doubt ? "unknown" : issues.map(({ rule }) => rule.id).join(" ");
}

test.each([
  [["verification=1", "V=SPF1 mx ~all"], ""],
  [[["v=spf1 mx +", "all"]], "spf-allows-all"],
  [["v=spf1 all"], "spf-allows-all"],
  [["v=spf1 ip4:0.0.0.0/0 -all"], "spf-allows-all"],
  [["v=spf1 include:all.test -all +all"], ""],
  [["v=spf1 -all", "v=spf1 mx -all"], "spf-several"],
  [["v=spf10 -all"], "spf-missing"],
])("SPF %j gives %j", async (TXT, rules) => {
  expect(await rulesOf(spf, DOMAIN, { [DOMAIN]: { TXT } })).toBe(rules);
});

test("a host needs SPF of its own only if it has mail of its own", async () => {
  const zone = { [DOMAIN]: { TXT: ["v=spf1 -all"] } };
  const MX = [{ preference: 1, exchange: "mail.test" }];
  expect(await rulesOf(spf, WWW, zone)).toBe("");
  expect(await rulesOf(spf, WWW, { ...zone, [WWW]: { MX } })).toBe(
    "spf-missing",
  );
});

test.each([
  [DOMAIN, ["v=DMARC1; p=Reject; sp=none"], ""],
  [WWW, ["v=DMARC1; p=reject; sp=none"], "dmarc-not-enforced"],
  [`a.b.${DOMAIN}`, ["v = DMARC1 ; p = quarantine"], ""],
  [DOMAIN, ["v=DMARC1; p=none; sp=reject"], "dmarc-not-enforced"],
  [DOMAIN, ["v=DMARC1; p=quarantine; pct=0"], "dmarc-not-enforced"],
  [DOMAIN, ["v=DMARC1; p=reject", "v=DMARC1; p=none"], "dmarc-several"],
  [DOMAIN, ["p=reject; v=DMARC1"], "dmarc-missing"],
])("for %s, the domain's DMARC %j gives %j", async (host, TXT, rules) => {
  expect(await rulesOf(dmarc, host, { [`_dmarc.${DOMAIN}`]: { TXT } })).toBe(
    rules,
  );
});

const ISSUE = { CAA: [{ tag: "issue", value: "ca.test" }] };
const IODEF = { CAA: [{ tag: "iodef", value: "mailto:ca@shop.test" }] };

test.each([
  [{}, "caa-missing"],
  [{ [DOMAIN]: ISSUE }, ""],
  [{ [WWW]: { CNAME: ["cdn.test"] }, "cdn.test": ISSUE }, ""],
  [{ [WWW]: IODEF, [DOMAIN]: ISSUE }, "caa-missing"],
  [{ [WWW]: { fault: "error" }, [DOMAIN]: ISSUE }, "unknown"],
])("CAA in %j gives %j", async (zone, rules) => {
  expect(await rulesOf(caa, WWW, zone)).toBe(rules);
});
