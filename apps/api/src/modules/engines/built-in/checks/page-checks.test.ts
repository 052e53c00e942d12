import { runCheck } from "../check";
import { whyUnavailable } from "../unavailable";
import { banners } from "./banners";
import { cookies } from "./cookies";
import { csp } from "./csp";
import { envFile } from "./env-file";
import { framing } from "./framing";
import { hsts } from "./hsts";
import { listing } from "./listing";
import { nosniff } from "./nosniff";
import { referrer } from "./referrer";
import { securityTxt } from "./security-txt";

const place = { scheme: "https", host: "shop.test", port: 443 };
const url = new URL("https://shop.test/");
const now = () => new Date("2026-06-01T00:00:00Z");
const reply = (headers = {}, text = "", status = 200) => ({
  url,
  place,
  status,
  headers,
  text,
});

/** `files` are what the site serves besides its front page. */
async function issuesOf(check, page, files = {}) {
  const site = { ...place, url, replies: [page], doubt: null };
  const get = async ({ pathname }) =>
    pathname in files ? reply({}, files[pathname]) : reply({}, "", 404);
  const { issues, doubt } = await runCheck(check, site, { now, get });
  expect(doubt).toBeNull();
  return issues;
}
const rulesOf = async (...call) =>
  (await issuesOf(...call)).map(({ rule }) => rule.id).join(" ");

test.each([
  ["", "csp-missing"],
  ["default-src 'self'", ""],
  ["frame-ancestors 'none'", "csp-no-script-rule"],
  ["default-src 'self' 'UNSAFE-INLINE'", "csp-unsafe-inline"],
  ["default-src * 'unsafe-inline'; script-src 'self'", ""],
  ["script-src 'self'; style-src 'unsafe-inline'", ""],
  ["script-src 'self'; script-src 'unsafe-inline'", ""],
  ["script-src 'unsafe-inline' 'nonce-YWJj'", ""],
  ["script-src 'unsafe-inline' 'sha256-YWJj+/8='", ""],
  ["script-src 'nonce-YWJj' 'strict-dynamic' 'unsafe-inline' https:", ""],
  ["script-src 'nonce-YWJj' https:", "csp-any-source"],
  ["script-src https://*", "csp-any-source"],
  ["script-src data:", "csp-any-source"],
  ["script-src *.shop.test", ""],
  ["script-src 'self'; script-src-attr 'unsafe-inline'", "csp-unsafe-inline"],
  ["script-src 'self' 'unsafe-eval'", "csp-unsafe-eval"],
  ["script-src * 'unsafe-inline', script-src 'self'", ""],
  ["script-src 'unsafe-inline', img-src 'self'", "csp-unsafe-inline"],
])("the policy %j gives %j", async (policy, rules) => {
  const page = reply({ "content-security-policy": policy });
  expect(await rulesOf(csp, page)).toBe(rules);
});

const META = `<META content="default-src &#39;self&#39;" http-equiv=Content-Security-Policy>`;

test.each([
  ["in the head", `<!doctype html><html><head>${META}</head>`, ""],
  ["after a pixel", `<head><noscript><img src=x></noscript>${META}`, ""],
  ["in a comment", `<head><!-- ${META} --></head>`, "csp-missing"],
  ["in the body", `<body>${META}</body>`, "csp-missing"],
])("a policy's tag %s", async (_, html, rules) => {
  expect(await rulesOf(csp, reply({}, html))).toBe(rules);
});

const HSTS = "strict-transport-security";
const CSP = "content-security-policy";
const FRAME = "x-frame-options";

test.each([
  [{ [`${CSP}-report-only`]: "default-src 'self'" }, "csp-report-only", csp],
  [{ "content-type": "application/json" }, "", csp],
  [{ [HSTS]: 'includeSubDomains; Max-Age="31536000"' }, "", hsts],
  [{ [HSTS]: "max-age=300" }, "hsts-short", hsts],
  [{ [HSTS]: "max-age=0, max-age=31536000" }, "hsts-missing", hsts],
  [{ [HSTS]: "max-age=31536000; max-age=31536000" }, "hsts-missing", hsts],
  [{ "x-content-type-options": "NoSniff, nosniff" }, "", nosniff],
  [{ "x-content-type-options": "yes" }, "nosniff-missing", nosniff],
  [{ [FRAME]: "sameorigin, SAMEORIGIN" }, "", framing],
  [{ [FRAME]: "ALLOW-FROM https://a.test" }, "framing-allowed", framing],
  [{ [CSP]: "frame-ancestors https://a.test" }, "", framing],
  [{ [CSP]: "default-src 'none'" }, "framing-allowed", framing],
  [{ [CSP]: "frame-ancestors *", [FRAME]: "DENY" }, "framing-allowed", framing],
  [{ "referrer-policy": "unsafe-url, same-origin, novel" }, "", referrer],
  [{ "referrer-policy": "unsafe-url" }, "referrer-unsafe", referrer],
  [{ server: "Microsoft-IIS/10.0" }, "version-banner", banners],
  [
    { "x-generator": "Drupal 10 (https://drupal.test)" },
    "version-banner",
    banners,
  ],
  [{ server: "AmazonS3", "x-powered-by": "Express" }, "", banners],
])("%j gives %j", async (headers, rules, check) => {
  expect(await rulesOf(check, reply(headers))).toBe(rules);
});

test.each([
  ["id=hush; secure; HTTPONLY; samesite=lax", ""],
  ["id=hush-Secure-HttpOnly", "cookie-secure cookie-httponly cookie-samesite"],
  ["id=hush; Secure; HttpOnly; SameSite=None", "cookie-samesite"],
  ["XSRF-TOKEN=hush; Secure; SameSite=Strict", ""],
  ["id=hush; Max-Age=0", ""],
  ["id=hush; Expires=Thu, 01-Jan-1970 00:00:01 GMT", ""],
  ["hush", ""],
])(
  "the cookie %j gives %j, and its value is not kept",
  async (cookie, rules) => {
    const page = reply({ "set-cookie": [cookie] });
    expect(await rulesOf(cookies, page)).toBe(rules);
    expect(JSON.stringify(await issuesOf(cookies, page))).not.toContain("hush");
  },
);

test.each([
  [
    "# Shop\r\n\r\nexport DB_PASS = hush\r\nport=1\r\n",
    ["DB_PASS=…", "port=…"],
  ],
  ["KEY=\"hush\nHUSH=\n\"\nNEXT='a\nHUSH='", ["KEY=…", "NEXT=…"]],
  ["KEY=-----BEGIN\nHuSh0aB=\nHUSH==", ["KEY=…"]],
  ["<html>\nA=1\n</html>", []],
  ["Not found", []],
  ["", []],
])("the .env %j shows %j", async (text, names) => {
  const issues = await issuesOf(envFile, reply(), { "/.env": text });
  const lines = issues.flatMap(({ evidence }) => evidence.split("\n").slice(1));
  expect(lines).toEqual(names);
});

test.each([
  ["<title>Index of /files</title>", "directory-listing"],
  ["<title>Directory Listing For [/files/]</title>", "directory-listing"],
  [
    "<title>a.test - /files/</title><body><H1>a</H1><hr>\n<pre>",
    "directory-listing",
  ],
  ["<title>Index of plants</title>", ""],
  ["<title>Blog</title><p>Index of /", ""],
])("the folder %j gives %j", async (html, rules) => {
  expect(await rulesOf(listing, reply(), { "/files/": html })).toBe(rules);
});

const CONTACT = "Contact: mailto:security@shop.test";
const EXPIRES = "Expires: 2026-12-31T00:00:00z";

test.each([
  [`# Hello\r\n${CONTACT.toLowerCase()}\r\n${EXPIRES}\r\n`, ""],
  [
    `-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n${CONTACT}\n${EXPIRES}`,
    "",
  ],
  [`${CONTACT}\nExpires: 2026-05-31T23:59:59Z`, "security-txt-expired"],
  [CONTACT, "security-txt-expired"],
  [`# ${CONTACT}\n${EXPIRES}`, "security-txt-no-contact"],
  [`Contact: security@shop.test\n${EXPIRES}`, "security-txt-no-contact"],
  [`<html>\n${CONTACT}`, "security-txt-missing"],
])("the security.txt %j gives %j", async (text, rules) => {
  const files = { "/.well-known/security.txt": text };
  expect(await rulesOf(securityTxt, reply(), files)).toBe(rules);
});

test.each([
  ["Site under maintenance", true],
  ["Situs sedang dalam perbaikan", true],
  ["Aircraft maintenance and repair", false],
])("a page titled %j is a stand-in: %s", (title, isStandIn) => {
  const why = whyUnavailable(reply({}, `<title>${title}</title>`));
  expect(why !== null).toBe(isStandIn);
});
