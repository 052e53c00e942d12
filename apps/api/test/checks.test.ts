import { WEAKNESSES } from "@ronda/domain";
import { openWebLab } from "@ronda/scan-lab";
import { and, eq } from "drizzle-orm";
import { scanTarget } from "../src/modules/engines/built-in/scan-target";
import { readEngineTarget } from "../src/modules/engines/engine-target";
import { domains } from "../src/modules/ownership/ownership.table";
import { ScanFailure } from "../src/modules/scans/observation";
import { sightings } from "../src/modules/vulnerabilities/vulnerabilities.table";
import { openOutbound } from "../src/platform/outbound/outbound";
import { DAY, HOUR } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  answering,
  endless,
  hostSites,
  mendDns,
  redirectingTo,
  soundSite,
  stalling,
  weakSite,
} from "./support/lab-sites";
import { newProject, observe, scanningCompany } from "./support/scans";
import { createWorld } from "./support/world";

const HOST = "shop.test";
const lab = await openWebLab();
afterAll(lab.close);
const world = await createWorld(lab.settings);
const { ctx, dns } = world;
const company = await scanningCompany(world);

const toHttps = redirectingTo(`https://${HOST}`);
const host = (sites) => hostSites(world, lab, HOST, sites);
const pathsAsked = (...sites) =>
  sites.flatMap(({ requests }) => requests.map(({ url }) => url));

const only = (path, handler) => (request, response) =>
  (request.url === path ? handler : weakSite)(request, response);
const prove = (name, confirmedAt = ctx.now()) =>
  ctx.db.insert(domains).values({
    companyId: company.companyId,
    name,
    token: "proof",
    method: "dns",
    confirmedAt,
    createdAt: confirmedAt,
  });

async function scan(typed = HOST, { seconds = 60, signal } = {}) {
  const [warnings, progress] = [[], []];
  const watch = {
    signal: signal ?? new AbortController().signal,
    progress: (percent) => progress.push(percent),
    keepChecking() {},
    log: ({ en }, options) => options?.isWarning && warnings.push(en),
  };
  const order = {
    target: readEngineTarget(typed),
    companyId: company.companyId,
  };
  const seen = await scanTarget(ctx, order, watch, { pauseMs: 0, seconds });
  const results = seen.filter(({ type }) => type === "result");
  const rules = results.map(({ rule }) => rule).sort();
  return { seen, results, rules, warnings, progress };
}

/** Scans into one project. Each gives its counts, and the rules that are open after it. */
async function rescanner() {
  const id = await newProject(world, company, crypto.randomUUID());
  return async (typed = HOST, options = {}) => {
    const { seen, warnings } = await scan(typed, options);
    const counts = await observe(world, company, id, seen);
    const rows = await ctx.db
      .select()
      .from(sightings)
      .where(and(eq(sightings.projectId, id), sightings.isReported));
    return { ...counts, warnings, open: rows.map(({ rule }) => rule).sort() };
  };
}

describe("the built-in engine", () => {
  test("a weak site gives each result, explained, and none of its secrets", async () => {
    const tls = {
      names: ["other.test"],
      days: -1,
      isSelfSigned: true,
      minVersion: "TLSv1",
    };
    const { https } = await host({ https: weakSite, tls });
    const { seen, results, rules, progress } = await scan(
      `${HOST}:${https.port}`,
    );

    expect(rules).toEqual([
      "caa-missing",
      "certificate-expired",
      "certificate-name",
      "certificate-untrusted",
      "cookie-httponly",
      "cookie-samesite",
      "cookie-secure",
      "cookie-secure",
      "cors-null-origin",
      "cors-reflected-origin",
      "csp-missing",
      "directory-listing",
      "dmarc-missing",
      "env-exposed",
      "framing-allowed",
      "git-exposed",
      "hsts-missing",
      "nosniff-missing",
      "referrer-missing",
      "security-txt-missing",
      "spf-missing",
      "tls-1.0",
      "tls-1.1",
      "version-banner",
    ]);
    for (const { weakness, evidence, remediation } of results) {
      expect(WEAKNESSES).toHaveProperty([weakness]);
      expect(evidence).not.toBe("");
      expect(remediation.id).not.toBe(remediation.en);
    }
    expect(results.find(({ rule }) => rule === "env-exposed")).toMatchObject({
      location: "https://shop.test/.env",
      evidence: "GET https://shop.test/.env → 200\nDB_PASSWORD=…",
    });
    expect(JSON.stringify(seen)).not.toContain("hush");
    expect(progress.at(-1)).toBe(100);
  });

  test("a sound site gives no result, and the names and services around it", async () => {
    const tls = { names: [HOST, "*.shop.test"] };
    const { http, https } = await host({
      http: toHttps,
      https: soundSite,
      tls,
    });
    mendDns(world, HOST, {
      TXT: ["v=spf1 include:spf.mail.test exists:%{i}.shop.test -all"],
      MX: [{ preference: 1, exchange: "mx.shop.test" }],
      NS: ["ns.shop.test"],
    });
    const { seen, rules, warnings } = await scan();

    expect([rules, warnings]).toEqual([[], []]);
    expect(seen.filter(({ type }) => type === "discovery")).toMatchObject([
      { source: "service", host: HOST, port: https.port, detail: "https" },
      { source: "certificate", host: HOST },
      { source: "certificate", host: "*.shop.test" },
      { source: "service", host: HOST, port: http.port, detail: "http" },
      { source: "dns", host: "mx.shop.test", detail: "MX" },
      { source: "dns", host: "ns.shop.test", detail: "NS" },
      { source: "dns", host: "spf.mail.test", detail: "SPF" },
    ]);
  });

  test.each([
    [{ tls: { days: 10 } }, ["certificate-expiring"]],
    [{ tls: { days: -1 } }, ["certificate-expired"]],
    [{ tls: { minVersion: "TLSv1", maxVersion: "TLSv1" } }, ["tls-1.0"]],
    [{ http: soundSite }, ["redirect-missing"]],
    [{ http: soundSite, https: null }, ["https-missing", "redirect-missing"]],
    [
      { http: soundSite, https: redirectingTo(`http://${HOST}`) },
      ["hsts-missing", "redirect-downgrade", "redirect-missing"],
    ],
  ])("one fault gives only its own results: %j, %j", async (fault, rules) => {
    await host({ http: toHttps, https: soundSite, ...fault });
    mendDns(world, HOST);
    expect((await scan()).rules).toEqual(rules);
  });

  test.each([
    ["a page", answering(200, "<title>Shop</title>")],
    ["a setting", answering(200, "status=ok")],
    ["a digest", answering(200, "a".repeat(40))],
    ["a listing", answering(200, "<title>Index of /</title>")],
    ["an endless body", endless],
  ])(
    "a site that answers every path with %s exposes nothing",
    async (_, https) => {
      await host({ http: toHttps, https });
      const { rules, warnings } = await scan();
      expect(rules.filter((rule) => /exposed|listing/.test(rule))).toEqual([]);
      expect(rules).toContain("security-txt-missing");
      expect(warnings).toEqual([]);
    },
  );

  test.each([
    ["is down", {}, /refused the connection/],
    [
      "loops",
      { http: toHttps, https: redirectingTo(`http://${HOST}`) },
      /redirects too many/,
    ],
    ["leads to a dead port", { http: toHttps }, /refused the connection/],
    [
      "answers only 503",
      { http: toHttps, https: answering(503) },
      /status 503/,
    ],
    ["answers only 429", { http: answering(429) }, /status 429/],
    ["stalls", { http: stalling }, /in time/, 1],
    [
      "never ends its page",
      { http: (_, response) => response.write("<") },
      /in time/,
      1,
    ],
  ])(
    "a target that %s fails the scan",
    async (...[, sites, cause, seconds]) => {
      await host(sites);
      const failure = await scan(HOST, { seconds }).catch((error) => error);
      expect(failure).toBeInstanceOf(ScanFailure);
      expect(failure.message).toMatch(cause);
    },
  );

  test("a site that redirects until its cookie comes back is no loop", async () => {
    const https = (request, response) =>
      request.url !== "/" || request.headers.cookie
        ? soundSite(request, response)
        : response
            .writeHead(302, { location: "/", "set-cookie": "seen=1" })
            .end();
    await host({ http: toHttps, https });
    mendDns(world, HOST);
    const { results } = await scan();
    expect(results.map(({ parameter }) => parameter)).toEqual(
      Array(3).fill("seen"),
    );
  });

  test("a cancelled scan drops its request, and sends no other", async () => {
    const stop = new AbortController();
    const sites = await host({
      http: weakSite,
      https: () => stop.abort(new Error("Stop")),
    });
    await expect(scan(HOST, stop)).rejects.toThrow("Stop");
    expect(pathsAsked(sites.http, sites.https)).toEqual(["/"]);
  });

  test("with a port, it finds out the scheme and touches no other port", async () => {
    const { http, https } = await host({ http: toHttps, https: weakSite });
    mendDns(world, HOST);
    expect((await scan(`${HOST}:${http.port}`)).rules).toEqual([]);
    expect(pathsAsked(http)).toContain("/.env");
    expect(https.requests).toEqual([]);
  });

  test("it follows a redirect to another host only if the company owns it", async () => {
    const other = "www.owned.test";
    const https = (request, response) =>
      (request.headers.host === other
        ? weakSite
        : redirectingTo(`https://${other}`))(request, response);
    const sites = await host({ http: toHttps, https });
    dns.set(other, { A: ["127.0.0.1"] });

    const { warnings } = await scan();
    expect(warnings[0]).toContain(
      `https://${other}, which is outside this scan`,
    );
    expect(
      sites.https.requests.filter(({ headers }) => headers.host === other),
    ).toEqual([]);

    await prove("owned.test");
    const { results } = await scan();
    expect(results.filter(({ rule }) => rule === "env-exposed")).toMatchObject([
      { host: other, target: other },
    ]);
  });

  test.each([
    ["is gone", [], false],
    ["is still there", ["proof"], true],
  ])(
    "an old proof that %s decides on a redirect",
    async (_, TXT, isFollowed) => {
      const name = `old-${isFollowed}.test`;
      const https = (request, response) =>
        (request.headers.host === name
          ? weakSite
          : redirectingTo(`https://${name}`))(request, response);
      const sites = await host({ http: toHttps, https });
      dns.set(name, { A: ["127.0.0.1"] });
      dns.set(`_ronda.${name}`, { TXT });
      await prove(name, new Date(ctx.now() - 2 * DAY * 1000));

      await scan();
      expect(
        sites.https.requests.some(({ headers }) => headers.host === name),
      ).toBe(isFollowed);
    },
  );

  test.each([401, 403])(
    "an API that answers only %i gets its TLS and DNS checks, and a warning",
    async (status) => {
      await host({ https: answering(status), tls: { days: -1 } });
      const { rules, warnings } = await scan();
      expect(rules).toEqual([
        "caa-missing",
        "certificate-expired",
        "dmarc-missing",
        "spf-missing",
      ]);
      expect(warnings[0]).toContain(`status ${status}`);
    },
  );

  test("a site that denies only its front page is checked in full", async () => {
    await host({ http: toHttps, https: only("/", answering(403)) });
    const { rules, warnings } = await scan();
    expect(rules).toContain("env-exposed");
    expect(warnings).toEqual([]);
  });
});

describe("scanning again", () => {
  test("however the target is typed, its results are the same ones", async () => {
    const { http, https } = await host({ http: weakSite, https: weakSite });
    const rescan = await rescanner();
    const { open } = await rescan();
    expect(open.filter((rule) => rule === "spf-missing")).toHaveLength(1);

    for (const typed of [
      `https://${HOST}`,
      `https://${HOST}:${https.port}`,
      `${HOST}:${http.port}`,
    ])
      expect(await rescan(typed)).toMatchObject({
        created: 0,
        closed: 0,
        open,
      });
  });

  test.each([
    ["redirects", toHttps],
    ["is shut", null],
  ])(
    "all closes when a site moves to HTTPS, and its old port %s",
    async (_, http) => {
      const noVersion = { minVersion: "TLSv1.3", maxVersion: "TLSv1.2" };
      const sites = await host({
        http: weakSite,
        https: soundSite,
        tls: noVersion,
      });
      const rescan = await rescanner();
      const { created, open } = await rescan();
      expect(open).toContain("https-missing");

      sites.https.renew({ names: [HOST] });
      if (http) sites.handlers.http = http;
      else await sites.http.close();
      mendDns(world, HOST);
      expect(await rescan()).toMatchObject({ closed: created, open: [] });
    },
  );

  test("a port 80 that is shut closes its results, but not if it stalls or HTTPS is unwell", async () => {
    const { http, handlers } = await host({ http: weakSite, https: soundSite });
    mendDns(world, HOST);
    const rescan = await rescanner();
    const { created, open } = await rescan();
    expect(open).toContain("env-exposed");

    handlers.http = stalling;
    expect(await rescan(HOST, { seconds: 2 })).toMatchObject({
      closed: 0,
      open,
    });
    await http.close();
    handlers.https = answering(403);
    expect(await rescan()).toMatchObject({ closed: 0, open });
    handlers.https = soundSite;
    expect(await rescan()).toMatchObject({
      closed: created,
      open: [],
      warnings: [],
    });
  });

  test.each([
    ["a 403", answering(403)],
    [
      "a redirect to the front page",
      (_, response) => response.writeHead(302, { location: "/" }).end(),
    ],
  ])("%s on /.env alone closes it", async (_, handler) => {
    const { handlers } = await host({ http: toHttps, https: weakSite });
    const rescan = await rescanner();
    await rescan();
    handlers.https = only("/.env", handler);
    const { closed, open } = await rescan();
    expect(closed).toBe(1);
    expect(open).not.toContain("env-exposed");
  });

  test("a firewall's page opens nothing", async () => {
    const { handlers } = await host({ http: toHttps, https: soundSite });
    mendDns(world, HOST);
    handlers.http = handlers.https = answering(403, "<title>Blocked</title>");
    expect((await scan()).rules).toEqual([]);
  });

  async function detourToOwnHost({ handlers }) {
    const status = "status.mine.test";
    dns.set(status, { A: ["127.0.0.1"] });
    await prove("mine.test");
    handlers.https = (request, response) =>
      (request.headers.host === status
        ? soundSite
        : redirectingTo(`https://${status}`, 302))(request, response);
  }

  function blockHalfway({ handlers }) {
    handlers.https = (request, response) => {
      if (request.headers.origin) handlers.https = answering(403);
      weakSite(request, response);
    };
  }

  test.each([
    ["an outage", ({ handlers }) => (handlers.https = answering(503))],
    [
      "a maintenance page",
      ({ handlers }) =>
        (handlers.https = answering(200, "<title>Under maintenance</title>")),
    ],
    [
      "a detour",
      ({ handlers }) =>
        (handlers.https = only("/", redirectingTo("https://status.test", 302))),
    ],
    [
      "a 429",
      ({ handlers }) => (handlers.https = only("/.env", answering(429))),
    ],
    [
      "a dropped connection",
      ({ handlers }) =>
        (handlers.https = only("/uploads/", ({ socket }) => socket.destroy())),
    ],
    ["the HTTPS port being down", ({ https }) => https.close()],
    [
      "a detour of every path",
      ({ handlers }) =>
        (handlers.https = redirectingTo("https://status.test", 302)),
    ],
    ["a detour to a host of the company's", detourToOwnHost],
    ["a firewall", ({ handlers }) => (handlers.https = answering(403))],
    ["a firewall that steps in halfway", blockHalfway],
    ["a DNS failure", () => dns.set(`_dmarc.${HOST}`, { fault: "error" })],
  ])("%s is a warning, and closes nothing", async (_, spoil) => {
    const sites = await host({
      http: weakSite,
      https: weakSite,
      tls: { isSelfSigned: true },
    });
    const rescan = await rescanner();
    const before = await rescan();
    expect(before.warnings).toEqual([]);

    await spoil(sites);
    const after = await rescan();
    expect(after.warnings.join()).toContain("Not checked");
    expect(after.closed).toBe(0);
  });
});

describe("the public scanner", () => {
  const ask = (domain) =>
    world.visitor.post("/scan/public/scanner/grade", { domain });
  const statusesOf = ({ checks }) =>
    Object.fromEntries(checks.map(({ key, status }) => [key, status]));
  beforeEach(() => void world.wait(HOUR));

  test("a sound site gets an A, and is told what it passed", async () => {
    await host({ http: toHttps, https: soundSite });
    mendDns(world, HOST);
    const { report } = await ok(ask(" https://Shop.test/cart "));
    expect(report).toMatchObject({ domain: HOST, grade: "A", score: 100 });
    expect(Object.values(statusesOf(report))).toEqual(Array(15).fill("passed"));
  });

  test("a weak site is graded by its front page and DNS alone", async () => {
    const { http, https } = await host({ http: weakSite, https: weakSite });
    const { report } = await ok(ask(HOST));

    expect(report).toMatchObject({ grade: "F", score: 20 });
    expect(report.checks.find(({ key }) => key === "cookies")).toMatchObject({
      penalty: 12,
      issues: { length: 4 },
    });
    expect(JSON.stringify(report)).not.toContain("hush");
    expect(pathsAsked(http, https)).toEqual(["/", "/"]);
  });

  test("what could not be checked is not passed", async () => {
    await host({ http: soundSite });
    dns.set(`_dmarc.${HOST}`, { fault: "error" });
    expect(statusesOf((await ok(ask(HOST))).report)).toMatchObject({
      https: "failed",
      "certificate-chain": "skipped",
      dmarc: "skipped",
    });
  });

  test.each([
    "",
    "shop",
    "127.0.0.1",
    "[::1]",
    "shop.test:8443",
    "*.shop.test",
  ])("%j is no domain", async (typed) =>
    expect(await invalidIn(ask(typed))).toEqual(["domain"]),
  );

  test("a redirect to another port is not followed, and an outage gets no grade", async () => {
    const other = await lab.http(soundSite);
    await host({
      http: redirectingTo(`http://${HOST}:${other.port}`),
      https: answering(503),
    });
    expect(await refusalOf(ask(HOST))).toBe("422 unreachable");
    expect(other.requests).toEqual([]);
  });

  test.each([401, 403])(
    "a front page that answers %i gets no grade, and no other path is asked for",
    async (status) => {
      const { http, https } = await host({
        http: answering(status),
        https: answering(status),
      });
      expect(await refusalOf(ask(HOST))).toBe("422 unreachable");
      expect(pathsAsked(http, https)).toEqual(["/", "/"]);
    },
  );

  test("a private address looks like a name that does not exist", async () => {
    const { http, https } = await host({ http: soundSite, https: soundSite });
    const { outbound, config } = ctx;
    const strict = await openOutbound({
      ...config,
      outbound: { ...config.outbound, allowed: [] },
    });
    ctx.outbound = strict;
    Object.assign(strict.ports, outbound.ports);
    const refused = await ask(HOST);
    dns.remove(HOST);
    const missing = await ask(HOST);
    ctx.outbound = outbound;

    expect(refused.body.code).toBe("unreachable");
    expect([refused.status, refused.body]).toEqual([422, missing.body]);
    expect(pathsAsked(http, https)).toEqual([]);
  });

  test("a domain is graded 10 times an hour, by any of its names or through a redirect", async () => {
    await host({ http: redirectingTo("http://busy.test") });
    for (let count = 0; count < 10; count++)
      expect(await refusalOf(ask(`n${count}.busy.test`))).toBe(
        "422 unreachable",
      );
    for (const name of ["busy.test", "a1-.busy.test"])
      expect(await refusalOf(ask(name))).toBe("429 too_fast");
    expect(await refusalOf(ask(HOST))).toBe("429 too_fast");
    expect(await refusalOf(ask("idle.test"))).toBe("422 unreachable");
  });

  test("a caller asks 20 times an hour", async () => {
    for (let count = 0; count < 20; count++)
      expect(await refusalOf(ask(`n${count}.test`))).toBe("422 unreachable");
    expect(await refusalOf(ask("last.test"))).toBe("429 too_fast");
  });
});
