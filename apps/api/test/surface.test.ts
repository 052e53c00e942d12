import { richTextOf } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companies } from "../src/modules/accounts/accounts.table";
import { domains } from "../src/modules/ownership/ownership.table";
import {
  projectAssets,
  projects,
} from "../src/modules/projects/projects.table";
import { announceAssignment } from "../src/modules/scans/announce-scan";
import { ScanFailure } from "../src/modules/scans/observation";
import { vulnerabilities } from "../src/modules/vulnerabilities/vulnerabilities.table";
import { ok } from "./support/client";
import { move, REPORT, submit } from "./support/findings";
import {
  coverage,
  newProject,
  observe,
  result,
  scanningCompany,
  scanOf,
} from "./support/scans";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const admin = await world.user("admin");

async function cast() {
  const owner = await scanningCompany(world);
  const project = await newProject(world, owner);
  const scan = (seen, fields?) => observe(world, owner, project, seen, fields);
  const list = async (query = "", reader = owner) =>
    (await ok(reader.get(`/scan/:role/surface/list/${project}?${query}`)))
      .surface;
  const states = async () =>
    Object.fromEntries((await list()).map(({ name, state }) => [name, state]));
  const answer = (verb, items, client = owner) =>
    client.post(`/scan/company/surface/${verb}/${project}`, {
      ids: items.map(({ _id }) => _id),
    });
  const changesIn = async ({ _id }) =>
    (await ok(owner.get(`/scan/:role/surface/changes/${_id}`))).change.map(
      ({ change, name }) => `${change} ${name}`,
    );
  return { owner, project, scan, list, states, answer, changesIn };
}

const named = (host, fields = {}) => ({
  type: "discovery",
  tool: "Nuclei",
  target: "shop.test",
  source: "certificate",
  host,
  ...fields,
});
const service = (port, fields = {}) =>
  named("shop.test", { source: "service", port, protocol: "tcp", ...fields });

describe("the attack surface", () => {
  test("shows what appeared, went and came back in each scan", async () => {
    const { scan, states, changesIn } = await cast();
    const both = [
      named("A.shop.test."),
      named("a.shop.test"),
      service(22),
      coverage(),
    ];
    expect(await changesIn(await scan(both))).toEqual([
      "appeared a.shop.test",
      "appeared shop.test:22",
    ]);
    expect(await changesIn(await scan(both))).toEqual([]);
    expect(await changesIn(await scan([service(22), coverage()]))).toEqual([
      "gone a.shop.test",
    ]);
    expect(await states()).toEqual({
      "a.shop.test": "gone",
      "shop.test:22": "new",
    });
    expect(await changesIn(await scan(both))).toEqual(["appeared a.shop.test"]);
  });

  test.each([
    ["another tool", { tool: "Nmap" }],
    ["another target", { target: "other.test" }],
    ["other ports", { ports: [{ protocol: "tcp", from: 80, to: 443 }] }],
    ["another protocol", { ports: [{ protocol: "udp", from: 22, to: 22 }] }],
    ["all but its source", { except: ["service"] }],
  ])("keeps a service when a scan covers %s", async (_, looked) => {
    const { scan, states } = await cast();
    await scan([service(22)]);
    await scan([coverage(looked)]);
    expect(await states()).toEqual({ "shop.test:22": "new" });
  });

  test("keeps a name until no source has it", async () => {
    const { scan, list, changesIn } = await cast();
    const inDns = named("a.test", {
      tool: "Other",
      source: "dns",
      detail: "MX",
    });
    await scan([named("a.test"), inDns]);
    expect(await changesIn(await scan([coverage()]))).toEqual([]);
    expect((await list())[0].sources).toEqual([
      { source: "dns", detail: "MX" },
    ]);
    expect(await list("q=source=certificate")).toEqual([]);
    const last = await scan([coverage({ tool: "Other" })]);
    expect(await changesIn(last)).toEqual(["gone a.test"]);
  });

  test("is left as it was by a dry run", async () => {
    const { scan, states } = await cast();
    await scan([service(22)]);
    await scan([service(80), coverage()], { isDryRun: true });
    expect(await states()).toEqual({ "shop.test:22": "new" });
  });

  test("stores hostile text, and proposes only hosts", async () => {
    const { scan, list } = await cast();
    const odd = {
      detail: `a\0\ud800${"x".repeat(9000)}`,
      target: "\0".repeat(9000),
      protocol: "\0",
    };
    const { status } = await scan([
      ...["Acme Co", "a\0.test", "<b>.test", "a".repeat(9000), ""].map((host) =>
        named(host),
      ),
      service(22, odd),
      service(53, { host: "2001:db8::1", protocol: "udp" }),
    ]);
    expect(status).toBe("done");
    const names = (await list()).map(({ name }) => name);
    expect(names.sort()).toEqual(["[2001:db8::1]:53/udp", "shop.test:22"]);
  });

  test("counts an item once, across batches", async () => {
    const { owner, scan } = await cast();
    const counts = async ({ _id }) => {
      const { appeared, gone } = await ok(
        owner.get(`/scan/:role/surface/changes/${_id}`),
      );
      return [appeared, gone];
    };
    const many = ["ssh", "http"].flatMap((detail) =>
      Array.from({ length: 1100 }, (_, n) => service(n + 1, { detail })),
    );
    expect(await counts(await scan(many))).toEqual([1100, 0]);
    expect(await counts(await scan([coverage()]))).toEqual([0, 1100]);
  });

  test("adds proposals as assets of the right type, in the project", async () => {
    const { owner, project, scan, list, answer } = await cast();
    await ok(
      owner.post("/asset/company/create", {
        name: "https://API.shop.test/",
        asset_type: "api",
      }),
    );
    await scan([
      named("*.shop.test"),
      named("api.shop.test"),
      named("www.shop.test"),
      named("mx.other.test", { source: "dns", detail: "MX" }),
      service(22, { detail: "ssh" }),
      service(8443, { detail: "https" }),
    ]);
    const all = await list();
    expect(await ok(answer("add", all))).toEqual({ count: 5 });
    expect(await ok(answer("add", all))).toEqual({ count: 0 });
    expect(await list("q=state=inventory")).toHaveLength(6);

    const { asset } = await ok(owner.get("/asset/company/list"));
    expect(
      Object.fromEntries(asset.map((one) => [one.name, one.asset_type])),
    ).toEqual({
      "https://API.shop.test/": "api",
      "*.shop.test": "wildcard",
      "www.shop.test": "web",
      "mx.other.test": "network",
      "shop.test:22": "network",
      "shop.test:8443": "web",
    });
    expect(
      await ctx.db.$count(projectAssets, eq(projectAssets.projectId, project)),
    ).toBe(5);
  });

  test("tells nothing of the inventory to a member who may not read it", async () => {
    const { owner, scan, list } = await cast();
    await ok(
      owner.post("/asset/company/create", {
        name: "a.test",
        asset_type: "web",
      }),
    );
    await scan([named("a.test")]);
    const reader = await world.member(owner, ["scan:read", "program:read"]);
    const blind = await world.member(owner, ["scan:read"]);

    expect(await list("q=state=inventory", reader)).toMatchObject([
      { state: "inventory", asset: expect.any(String) },
    ]);
    expect(await list("q=state=inventory", blind)).toEqual([]);
    expect(await list("q=state=new", blind)).toMatchObject([
      { state: "new", asset: null },
    ]);
  });

  test("says which names are under a proved domain", async () => {
    const { owner, scan, list } = await cast();
    await ctx.db.insert(domains).values({
      companyId: owner.companyId,
      name: "shop.example",
      method: "dns",
      token: "proof",
      confirmedAt: ctx.now(),
      createdAt: ctx.now(),
    });
    await scan(
      ["*.shop.example", "www.shop.example", "mx.other.example"].map((host) =>
        named(host),
      ),
    );
    const proved = (await list()).filter(({ is_owned }) => is_owned);
    expect(proved.map(({ name }) => name).sort()).toEqual([
      "*.shop.example",
      "www.shop.example",
    ]);
  });

  test("keeps a dismissal across scans, until it is undone", async () => {
    const { scan, list, states, answer } = await cast();
    await scan([service(22)]);
    await ok(answer("dismiss", await list()));
    await scan([coverage()]);
    await scan([service(22)]);
    expect(await states()).toEqual({ "shop.test:22": "dismissed" });
    await ok(answer("restore", await list()));
    expect(await states()).toEqual({ "shop.test:22": "new" });
  });

  test("is answered only by who may, and hidden from other companies", async () => {
    const { owner, project, scan, list, answer } = await cast();
    const { _id } = await scan([service(22)]);
    const items = await list();
    const manager = await world.member(owner, ["scan:read", "scan:manage"]);
    expect((await list("", manager))[0].allowed_actions).toEqual(["dismiss"]);
    expect((await list("", admin))[0].allowed_actions).toEqual([]);
    expect((await answer("add", items, manager)).status).toBe(403);

    const other = await cast();
    expect((await other.answer("dismiss", items)).status).toBe(404);
    expect((await answer("add", items, other.owner)).status).toBe(404);
    for (const path of [`list/${project}`, `changes/${_id}`])
      expect(
        (await other.owner.get(`/scan/:role/surface/${path}`)).status,
      ).toBe(404);
  });
});

describe("notifications", () => {
  const bellOf = async (client) =>
    (await ok(client.get("/user/notification"))).usernotification;
  const typesOf = (...clients) =>
    Promise.all(
      clients.map(async (one) => (await bellOf(one)).map(({ type }) => type)),
    );
  const failing = {
    [Symbol.iterator]() {
      throw new ScanFailure({ en: "No.", id: "Tidak." });
    },
  };

  test.each([
    ["a failure", failing, {}, [["scan_failed"], []]],
    [
      "a scheduled failure",
      failing,
      { starterId: null },
      [[], ["scan_failed"]],
    ],
    ["a dry run's failure", failing, { isDryRun: true }, [[], []]],
    ["a result", [result()], {}, [["scan_found"], []]],
    [
      "a scheduled result",
      [result()],
      { starterId: null },
      [[], ["scan_found"]],
    ],
    ["a dry run's result", [result()], { isDryRun: true }, [[], []]],
    [
      "a critical one",
      [result({ severity: "critical" })],
      {},
      [["scan_critical"], ["scan_critical"]],
    ],
    ["nothing", [coverage()], {}, [[], []]],
  ])("of %s reach the right people", async (_, seen, fields, told) => {
    const { owner, project } = await cast();
    const runner = await world.member(owner, ["scan:read", "scan:run"]);
    await observe(world, runner, project, seen, fields);
    expect(await typesOf(runner, owner)).toEqual(told);
  });

  test("tell of a reopening but not of a repeat, and mail only a link", async () => {
    const { owner, scan } = await cast();
    await scan([result()]);
    await scan([result()]);
    await scan([coverage()]);
    const { _id } = await scan([result()]);
    const link = `/dc/scan/engine/detail/${_id}`;
    expect(await bellOf(owner)).toMatchObject([
      { link, content: "Shop" },
      { type: "scan_found" },
    ]);

    const mail = await world.mailTo(owner.email);
    expect(mail).toHaveLength(2);
    expect(mail.some(({ text }) => text.includes(link))).toBe(true);
    expect(JSON.stringify(mail)).not.toMatch(/shop|weak thing/i);
  });

  test.each([
    ["critical", {}, ["scan_critical"]],
    ["critical", { tool: "Trivy" }, ["scan_critical"]],
    ["high", {}, []],
  ])("of a rise to %s %j are %j, once", async (severity, fields, told) => {
    const { owner, project } = await cast();
    const runner = await world.member(owner, ["scan:read", "scan:run"]);
    const cves = ["CVE-2021-44228"];
    const risen = result({ cves, severity, ...fields });
    for (const seen of [result({ cves }), risen, risen])
      await observe(world, runner, project, [seen]);
    expect(await typesOf(owner)).toEqual([told]);
  });

  test("go with the reader's access, and with their project", async () => {
    const { owner, project, scan } = await cast();
    const hasScan = (hasScan) =>
      ctx.db
        .update(companies)
        .set({ hasScan })
        .where(eq(companies.id, owner.companyId));
    await scan([result(), service(22)]);
    await hasScan(false);
    expect(await bellOf(owner)).toEqual([]);
    await hasScan(true);
    expect(await bellOf(owner)).toHaveLength(1);
    await ctx.db.delete(projects).where(eq(projects.id, project));
    expect(await bellOf(owner)).toEqual([]);
  });

  test("of an assignment go to the assignee, unless they made it", async () => {
    const { owner, project } = await cast();
    const member = await world.member(owner, ["scan:read"]);
    await announceAssignment(ctx, owner.actor, member.id, project);
    await announceAssignment(ctx, owner.actor, owner.id, project);
    expect(await typesOf(member, owner)).toEqual([
      ["vulnerabilities_assigned"],
      [],
    ]);
  });
});

test("a member's scans and assignments are exported, and let go with their account", async () => {
  const { owner, project } = await cast();
  const member = await world.member(owner, ["scan:read", "scan:run"]);
  const { _id } = await observe(world, member, project, [result()]);
  await ctx.db
    .update(vulnerabilities)
    .set({ assigneeId: member.id })
    .where(eq(vulnerabilities.projectId, project));
  const proof = { current_password: PASSWORD };

  expect(
    (await ok(member.post("/user/data/export", proof))).export,
  ).toMatchObject({
    scans: [{ project: "Shop", file_name: "results.json" }],
    assigned_vulnerabilities: [{ vulnerability: "A weak thing" }],
  });
  await ok(member.post("/user/data/delete", proof));
  expect((await scanOf(owner, _id)).started_by.name).toBe("Deleted user");
  const givenTo = async (who) =>
    (await ok(owner.get(`/scan/:role/vulnerability/list?q=assignee=${who}`)))
      .vulnerability;
  expect(await givenTo("none")).toMatchObject([{ assignee: null }]);
  expect(await givenTo(member.id)).toEqual([]);
});

describe("a known vulnerability", () => {
  const on = (rule, fields = {}) =>
    result({ rule, title: rule, host: "toko.example", ...fields });
  const knownTo = async (client, { _id }) =>
    (await ok(client.get(`${REPORT}/known/${_id}`))).vulnerability;
  const decide = (title, decision) =>
    ctx.db
      .update(vulnerabilities)
      .set({ decision, acceptedUntil: new Date("2999-01-01") })
      .where(eq(vulnerabilities.title, title));

  test("is ranked by what it shares with a finding, for its triagers alone", async () => {
    const { owner, scan } = await cast();
    const program = await world.program(owner, { triageBy: "company" });
    const guardian = await world.user("guardian");
    const same = { weakness: "CWE-639" };
    await scan([
      on("cve", { cves: ["CVE-2021-44228"] }),
      on("both", { ...same, location: "https://toko.example/orders/?id=2" }),
      on("accepted", { ...same, host: "api.other.example" }),
      on("Orders can be read"),
      on("unrelated", { location: "https://toko.example/" }),
      on("elsewhere", { ...same, host: "else.example" }),
      on("false", same),
      on("closed", { ...same, tool: "ZAP" }),
    ]);
    await scan([coverage({ tool: "ZAP", target: "toko.example" })]);
    await decide("false", "false_positive");
    await decide("accepted", "accepted_risk");
    await (await cast()).scan([on("another company's", same)]);
    const finding = await submit(guardian, program, {
      target_url: "https://api.other.example/orders?id=1",
      content: richTextOf("It is cve-2021-44228."),
    });
    await scan([on("later", same)]);

    const known = await knownTo(owner, finding);
    expect(known).toMatchObject([
      {
        title: "cve",
        shared_cves: ["CVE-2021-44228"],
        is_same_weakness: false,
      },
      { title: "both", is_same_weakness: true, is_same_location: true },
      { title: "accepted", status: "accepted_risk", is_same_location: false },
      { title: "Orders can be read", is_similar_title: true },
    ]);
    expect(await knownTo(admin, finding)).toEqual(known);

    const blind = await world.member(owner, ["finding:read", "finding:triage"]);
    const reader = await world.member(owner, ["finding:read", "scan:read"]);
    expect(await knownTo(blind, finding)).toEqual([]);
    expect(await knownTo(reader, finding)).toEqual([]);
    const finance = await world.user("finance");
    const path = `/bugbounty/internal/program/report/known/${finding._id}`;
    for (const client of [guardian, finance])
      expect((await client.get(path)).status).toBe(403);
    await move(owner, finding, "reject", { reason: "informative" });
    expect(await knownTo(owner, finding)).toEqual([]);
  });
});
