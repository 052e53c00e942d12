import { openWebLab } from "@ronda/scan-lab";
import { eq } from "drizzle-orm";
import { storeProvedDomain } from "../src/modules/ownership/claim-domain";
import { isOwned, requireOwned } from "../src/modules/ownership/require-owned";
import { auditEntries } from "../src/platform/audit.table";
import { DAY } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import { scanningCompany } from "./support/scans";
import { createWorld } from "./support/world";

const PATH = "/.well-known/ronda-verification.txt";
const lab = await openWebLab();
afterAll(lab.close);
const world = await createWorld(lab.settings);
const { ctx, dns } = world;
const closed = await lab.closedPort();

let owner;
beforeEach(async () => {
  ctx.outbound.ports = { http: closed, https: closed };
  owner = await scanningCompany(world);
});

const create = (name, client = owner) =>
  client.post("/scan/company/domain/create", { name });
const add = async (...given) => (await ok(create(...given))).domain;
const check = ({ _id }, client = owner, headers = {}) =>
  client.post(`/scan/company/domain/check/${_id}`, undefined, headers);
const remove = ({ _id }, client = owner) =>
  client.send("DELETE", `/scan/company/domain/delete/${_id}`);
const list = (client = owner) => ok(client.get("/scan/company/ownership/list"));
const owns = (host, need?) => isOwned(ctx, owner.companyId, host, need);
const gate = (host, need?) =>
  requireOwned(ctx, owner.companyId, host, need).then(
    () => "open",
    (refusal) => refusal.code,
  );

async function audited({ _id, name }, named: object = { domain: name }) {
  const entries = await ctx.db
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.subjectId, _id))
    .orderBy(auditEntries.createdAt);
  expect(entries.map(({ details }) => details)).toEqual(
    entries.map(() => named),
  );
  return entries.map(({ action }) => action);
}

/** A domain whose site answers as `site.answer` says, over plain HTTP. */
async function hosted(name) {
  const domain = await add(name);
  const site = { domain, answer: (_, response) => response.end(domain.token) };
  dns.set(name, { A: ["127.0.0.1"] });
  ctx.outbound.ports.http = (
    await lab.http((...call) => site.answer(...call))
  ).port;
  return site;
}

describe("a domain", () => {
  test("is added once, with a token that proves nothing for anyone else", async () => {
    const domain = await add(" HTTPS://Bücher.Example/ ");
    expect(domain).toMatchObject({
      name: "xn--bcher-kva.example",
      unicode_name: "bücher.example",
      status: "pending",
    });
    expect(await refusalOf(create("bücher.example."))).toBe("409 taken");
    expect(await invalidIn(create("co.id"))).toEqual(["name"]);
    expect(await gate(domain.name)).toBe("not_owned");

    const rival = await scanningCompany(world);
    const theirs = await add(domain.name, rival);
    dns.set(domain.record_name, { TXT: [domain.token] });
    await ok(check(domain));
    expect((await ok(check(theirs, rival))).domain.status).toBe("pending");
    expect(await isOwned(ctx, rival.companyId, domain.name)).toBe(false);
    expect(await refusalOf(check(domain, rival))).toBe("404 not_found");
    expect(await refusalOf(remove(domain, rival))).toBe("404 not_found");
    const path = `/scan/company/ownership/list?company=${owner.companyId}`;
    expect(await refusalOf(rival.get(path))).toBe("404 not_found");
  });

  test("is proved by its record, with its subdomains, until it is removed", async () => {
    const domain = await add("dns.example");
    const said = async (headers?) =>
      (await ok(check(domain, owner, headers))).checks.map(
        ({ message }) => message,
      );
    expect(await said()).toEqual([
      expect.stringContaining("There is no TXT record at _ronda.dns.example."),
      "dns.example has no address in DNS.",
    ]);
    dns.set(domain.record_name, { TXT: [`${domain.token}0`] });
    expect((await said())[0]).toContain("none that is exactly your token");
    dns.set(domain.record_name, { TXT: ["other", `"${domain.token}"`] });
    expect(await said({ "accept-language": "id" })).toEqual([
      "Record TXT di _ronda.dns.example berisi token Anda.",
    ]);
    await said();
    expect(await gate("a.b.dns.example")).toBe("open");
    await ok(remove(domain));
    expect(await gate("dns.example")).toBe("not_owned");
    expect(await audited(domain)).toEqual([
      "scan.domain_proved",
      "scan.domain_removed",
    ]);
  });

  test("is proved by its file, for that host alone, whatever the certificate", async () => {
    const domain = await add("file.example");
    dns.set(domain.name, { A: ["127.0.0.1"] });
    const site = await lab.https(
      ({ url }, response) =>
        url === PATH
          ? response.writeHead(301, { location: "/moved" }).end()
          : response.end(`\uFEFF${domain.token}\r\n`),
      { names: ["other.example"], days: -1 },
    );
    ctx.outbound.ports.https = site.port;
    expect((await ok(check(domain))).domain).toMatchObject({
      status: "proved",
      method: "file",
    });
    expect([
      await owns("file.example"),
      await owns("www.file.example"),
    ]).toEqual([true, false]);
  });

  test("is not proved by a page that merely holds the token, or is elsewhere", async () => {
    const site = await hosted("near.example");
    const { token } = site.domain;
    dns.set("far.example", { A: ["127.0.0.1"] });
    const other = await lab.http((_, response) => response.end(token));
    const to =
      (location) =>
      ({ url }, response) =>
        url === PATH
          ? response.writeHead(302, { location }).end()
          : response.end(token);
    for (const [answer, cause] of [
      [(_, response) => response.end(`SECRET ${token}`), "token alone"],
      [
        (_, response) => response.end(`${token.padEnd(2000)}SECRET`),
        "token alone",
      ],
      [(_, response) => response.writeHead(404).end(token), "status 404"],
      [to("http://far.example/SECRET"), "another host"],
      [to(`http://near.example:${other.port}/SECRET`), "another host or port"],
    ]) {
      site.answer = answer;
      const { domain, checks } = await ok(check(site.domain));
      expect(domain.status).toBe("pending");
      expect(checks[1]).toMatchObject({
        outcome: "absent",
        message: expect.stringContaining(cause),
      });
      expect(checks[1].message).not.toContain("SECRET");
    }
    expect(other.requests).toEqual([]);
  });

  test("is checked 60 times an hour at most", async () => {
    const domain = await add("often.example");
    for (let count = 0; count < 60; count++) await ok(check(domain));
    expect(await refusalOf(check(domain))).toBe("429 too_fast");
  });

  test("is only read by a member who does not manage scans", async () => {
    const domain = await add("read.example");
    const reader = await world.member(owner, ["scan:read"]);
    expect(await list(reader)).toMatchObject({
      domains: [{ name: "read.example", allowed_actions: [] }],
      allowed_actions: [],
    });
    expect(await refusalOf(check(domain, reader))).toBe("403 forbidden");
  });
});

describe("before a scan", () => {
  test("a record older than a day is confirmed, doubted or lapsed", async () => {
    await storeProvedDomain(ctx, owner.companyId, "old.example");
    const [domain] = (await list()).domains;
    dns.questions.length = 0;
    expect(await gate("www.old.example")).toBe("open");
    expect(dns.questions).toEqual([]);

    world.wait(DAY);
    dns.set(domain.record_name, { fault: "error" });
    expect(await gate("www.old.example")).toBe("proof_unchecked");
    dns.set(domain.record_name, { TXT: [domain.token] });
    expect(await gate("www.old.example")).toBe("open");
    dns.remove(domain.record_name);
    expect(await gate("www.old.example")).toBe("open");

    world.wait(DAY);
    expect(await gate("www.old.example")).toBe("not_owned");
    const { domains } = await list(await world.signedIn(owner.id));
    expect(domains).toMatchObject([{ status: "lapsed", method: null }]);
    expect(await audited(domain)).toEqual([
      "scan.domain_proved",
      "scan.domain_lapsed",
    ]);
  });

  test("a file lapses when it is gone, not when its site is down", async () => {
    const site = await hosted("down.example");
    await ok(check(site.domain));
    world.wait(DAY);
    const { ports } = ctx.outbound;
    ctx.outbound.ports = { http: closed, https: closed };
    expect(await gate("down.example")).toBe("proof_unchecked");
    ctx.outbound.ports = ports;
    for (const [status, code] of [
      [503, "proof_unchecked"],
      [403, "proof_unchecked"],
      [404, "not_owned"],
    ]) {
      site.answer = (_, response) => response.writeHead(status).end();
      expect(await gate("down.example")).toBe(code);
      expect(await owns("down.example")).toBe(status !== 404);
    }
  });

  test("a file neither narrows nor renews a record that could not be asked for", async () => {
    const { domain } = await hosted("both.example");
    dns.set(domain.record_name, { TXT: [domain.token] });
    const proved = (await ok(check(domain))).domain;
    dns.set(domain.record_name, { fault: "error" });
    expect((await ok(check(domain))).domain).toEqual(proved);
    dns.remove(domain.record_name);
    expect((await ok(check(domain))).domain.method).toBe("file");
    expect(await owns("www.both.example")).toBe(false);
  });
});

describe("an address range", () => {
  const approve = (client, range, reason = "Registry entry seen") =>
    client.post(`/scan/internal/company/approve-range/${owner.companyId}`, {
      range,
      reason,
    });

  test("is approved and revoked by admins, on the record", async () => {
    const admin = await world.user("admin", { fullName: "Ayu" });
    expect(await refusalOf(approve(owner, "127.0.0.0/30"))).toBe(
      "403 forbidden",
    );
    expect(
      await refusalOf(approve(await world.user("finance"), "127.0.0.0/30")),
    ).toBe("403 forbidden");
    expect(await invalidIn(approve(admin, "127.0.0.0/8"))).toEqual(["range"]);
    expect(await invalidIn(approve(admin, "127.0.0.0/30", " "))).toEqual([
      "reason",
    ]);
    expect(await gate("127.0.0.1")).toBe("not_owned");

    const range = await ok(approve(admin, "127.0.0.0/30"));
    expect(await refusalOf(approve(admin, "127.0.0.0/30"))).toBe("409 taken");
    expect([await gate("127.0.0.1"), await gate("127.0.0.4")]).toEqual([
      "open",
      "not_owned",
    ]);
    const rival = await scanningCompany(world);
    expect(await isOwned(ctx, rival.companyId, "127.0.0.1")).toBe(false);

    const revoke = () =>
      admin.post(`/scan/internal/range/revoke/${range._id}`, {
        reason: "Sold",
      });
    await ok(revoke());
    expect(await refusalOf(revoke())).toBe("409 stale");
    expect(await gate("127.0.0.1")).toBe("not_owned");
    expect(await audited(range, { range: "127.0.0.0/30" })).toEqual([
      "scan.range_approved",
      "scan.range_revoked",
    ]);

    await ok(approve(admin, "127.0.0.0/30", "Bought back"));
    expect((await list()).ranges).toMatchObject([
      {
        approval: { reason: "Bought back" },
        revocation: null,
        allowed_actions: [],
      },
      {
        approval: { by: "Ayu", reason: "Registry entry seen" },
        revocation: { by: "Ayu", reason: "Sold" },
      },
    ]);
    const { ranges } = await ok(
      admin.get(`/scan/internal/ownership/list?company=${owner.companyId}`),
    );
    expect(ranges.map((one) => one.allowed_actions)).toEqual([["revoke"], []]);
  });

  test("is needed beside the proof to probe a machine, and lifts no guard", async () => {
    const need = { needsRange: true };
    await storeProvedDomain(ctx, owner.companyId, "box.example");
    dns.set("box.example", { A: ["127.0.0.1"] });
    dns.set("theirs.example", { A: ["127.0.0.1"] });
    dns.set("inner.box.example", { A: ["127.0.0.2"] });
    expect(await gate("box.example", need)).toBe("not_owned");
    expect(await owns("box.example", need)).toBe(false);
    await ok(approve(await world.user("admin"), "127.0.0.0/30"));
    expect(await gate("box.example", need)).toBe("open");
    expect(await owns("box.example", need)).toBe(true);
    expect(await gate("theirs.example", need)).toBe("not_owned");
    expect(await gate("inner.box.example", need)).toBe("unreachable");
  });
});
