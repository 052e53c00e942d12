import { jest } from "@jest/globals";
import { openWebLab } from "@ronda/scan-lab";
import { eq } from "drizzle-orm";
import { setTimeout as sleep } from "node:timers/promises";
import { companies } from "../src/modules/accounts/accounts.table";
import { assets } from "../src/modules/assets/assets.table";
import { ENGINES } from "../src/modules/engines/engines";
import { programs } from "../src/modules/programs/programs.table";
import { createProject } from "../src/modules/projects/create-project";
import { projectAssets } from "../src/modules/projects/projects.table";
import { claimScan } from "../src/modules/scans/claim-scan";
import { failDeadScans } from "../src/modules/scans/fail-dead-scans";
import { runEngine } from "../src/modules/scans/run-engine";
import { UNDER_WAY } from "../src/modules/scans/scan-records";
import { scans } from "../src/modules/scans/scans.table";
import { scanSchedules } from "../src/modules/scans/schedules/schedules.table";
import { startDueScans } from "../src/modules/scans/schedules/start-due-scans";
import { auditEntries } from "../src/platform/audit.table";
import { DAY, MINUTE } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  newProject,
  observe,
  result,
  scanningCompany,
  scanOf,
} from "./support/scans";
import { createWorld } from "./support/world";

const lab = await openWebLab();
const world = await createWorld({
  ...lab.settings,
  RONDA_RATE_LIMIT: "off",
  RONDA_NMAP_PATH: "/nowhere/nmap",
  RONDA_NUCLEI_PATH: "/nowhere/nuclei",
});
const { ctx, dns } = world;
const [admin, finance] = [
  await world.user("admin"),
  await world.user("finance"),
];
const DAILY = { frequency: "daily", hour: 2 };

afterAll(lab.close);
afterEach(async () => {
  jest.restoreAllMocks();
  await ctx.db.delete(scanSchedules);
  await ctx.db.update(scans).set({ status: "failed" }).where(UNDER_WAY);
  expect(await world.runJobs()).toEqual([]);
});

let shops = 0;

/** A company with a project, a proved domain and a site there, which answers unless it is held. */
async function newShop() {
  const owner = await scanningCompany(world, `PT Shop ${++shops}`);
  const project = await newProject(world, owner);
  const host = `shop${shops}.test`;
  const state = { isHeld: () => false };
  const site = await lab.http((request, response) => {
    if (state.isHeld(request)) return;
    response.writeHead(request.url === "/" ? 200 : 404, {
      "content-type": "text/html",
    });
    response.end("<h1>Shop</h1>");
  });
  dns.set(host, { A: ["127.0.0.1"] });
  const { domain } = await ok(
    owner.post("/scan/company/domain/create", { name: host }),
  );
  dns.set(domain.record_name, { TXT: [domain.token] });
  await ok(owner.post(`/scan/company/domain/check/${domain._id}`));

  const target = `http://${host}:${site.port}`;
  const order = { engine: "ronda", targets: [target] };
  const start = (body = {}, client = owner, id = project) =>
    client.post(`/scan/:role/project/start/${id}`, { ...order, ...body });
  const schedule = (body = {}, client = owner) =>
    client.post(`/scan/:role/project/schedule/${project}`, {
      ...order,
      timing: DAILY,
      ...body,
    });
  return {
    ...{ owner, project, host, site, state, target, domain, start, schedule },
    queue: async (...given) => (await ok(start(...given))).scan[0]._id,
    scans: async (q = "") =>
      (await ok(owner.get(`/scan/company/scan/list?limit=100&q=${q}`))).scan,
    schedules: async () =>
      (await ok(owner.get("/scan/company/schedule/list"))).schedule,
    change: (fields) =>
      ctx.db
        .update(companies)
        .set(fields)
        .where(eq(companies.id, owner.companyId)),
    subdomains: (count, name = "a") =>
      Array.from(
        { length: count },
        (_, n) => `${name}${n}.${host}:${site.port}`,
      ),
  };
}

async function ended(client, id) {
  expect(await world.runJobs()).toEqual([]);
  return scanOf(client, id);
}

async function until(isSo) {
  while (!(await isSo())) await sleep(50);
}

const act = (client, verb, id) => client.post(`/scan/:role/scan/${verb}/${id}`);
const auditOf = async (subjectId) =>
  (
    await ctx.db
      .select()
      .from(auditEntries)
      .where(eq(auditEntries.subjectId, subjectId))
  )
    .map(({ action }) => action)
    .sort();

describe("a scan", () => {
  test("runs to its end, and running it again changes nothing", async () => {
    const { owner, queue, target } = await newShop();
    const id = await queue();
    expect(await scanOf(owner, id)).toMatchObject({
      status: "queued",
      target,
      started_by: { _id: owner.id },
      allowed_actions: ["cancel"],
    });
    expect(await refusalOf(act(owner, "retry", id))).toBe("409 not_repeatable");

    const first = await ended(owner, id);
    expect(first).toMatchObject({
      status: "done",
      progress: 100,
      error: null,
      allowed_actions: ["retry"],
    });
    expect(first.created).toBeGreaterThan(0);
    expect(first.log.length).toBeGreaterThan(0);
    expect(await auditOf(id)).toEqual(["scan.started"]);
    expect(await refusalOf(act(owner, "cancel", id))).toBe("409 ended");

    const { scan: again } = await ok(act(owner, "retry", id));
    expect(again._id).not.toBe(id);
    expect(await ended(owner, again._id)).toMatchObject({
      status: "done",
      created: 0,
      closed: 0,
      unchanged: first.created,
    });
  });

  test("shows its progress, and stops when it is cancelled", async () => {
    const { owner, queue, site, state, project } = await newShop();
    state.isHeld = ({ url }) => url !== "/";
    const id = await queue();
    const running = world.runJobs();
    await until(
      async () =>
        site.requests.some(state.isHeld) &&
        (await scanOf(owner, id)).progress > 0,
    );
    const live = await scanOf(owner, id);
    expect([live.status, live.log.length > 0]).toEqual(["running", true]);

    const asked = site.requests.length;
    await ok(act(owner, "cancel", id));
    expect(await running).toEqual([]);
    expect(await scanOf(owner, id)).toMatchObject({
      status: "failed",
      is_cancelled: true,
      created: 0,
    });
    expect(site.requests).toHaveLength(asked);
    const { open } = (
      await ok(owner.get(`/scan/company/project/detail/${project}`))
    ).project;
    expect(new Set(Object.values(open))).toEqual(new Set([0]));
    expect(await refusalOf(act(owner, "cancel", id))).toBe("409 ended");
    expect(await auditOf(id)).toEqual(["scan.cancelled", "scan.started"]);
  });

  test.each([
    [
      "removes its domain",
      ({ owner, domain }) =>
        ok(owner.send("DELETE", `/scan/company/domain/delete/${domain._id}`)),
      /covers shop\d+.test any more/,
    ],
    [
      "is suspended",
      (shop) => shop.change({ suspendedAt: ctx.now() }),
      /suspended/,
    ],
  ])("stops running when the company %s", async (_, change, error) => {
    const shop = await newShop();
    const { site, state } = shop;
    state.isHeld = ({ url }) => url !== "/";
    const id = await shop.queue();
    const running = world.runJobs();
    await until(() => site.requests.some(state.isHeld));

    const asked = site.requests.length;
    await change(shop);
    expect(await running).toEqual([]);
    expect(await scanOf(admin, id)).toMatchObject({
      status: "failed",
      is_cancelled: false,
      created: 0,
      error: expect.stringMatching(error),
    });
    expect(site.requests).toHaveLength(asked);
  });

  test("or an import that is cancelled in the queue never runs", async () => {
    const { owner, queue, site, project } = await newShop();
    const upload = await ok(
      owner.sendFile(`/scan/company/project/import/${project}`, "[]"),
    );
    const ids = [await queue(), upload.scan._id];
    for (const id of ids) await ok(act(owner, "cancel", id));
    for (const id of ids)
      expect(await ended(owner, id)).toMatchObject({
        status: "failed",
        is_cancelled: true,
        started_at: null,
      });
    expect(site.requests).toEqual([]);
    expect(await refusalOf(act(owner, "retry", upload.scan._id))).toBe(
      "409 not_repeatable",
    );
  });

  test("fails at its engine's time limit", async () => {
    const { owner, queue, state } = await newShop();
    jest.replaceProperty(ENGINES.ronda, "minutes", 0.025);
    state.isHeld = () => true;
    expect(await ended(owner, await queue())).toMatchObject({
      status: "failed",
      error: "It was stopped at its limit of 0.025 minutes.",
    });
  });

  test("of an unreachable target fails", async () => {
    const { owner, queue, site, host } = await newShop();
    await site.close();
    expect(await ended(owner, await queue())).toMatchObject({
      status: "failed",
      is_cancelled: false,
      error: `${host} refused the connection.`,
      allowed_actions: ["retry"],
    });

    await ok(act(owner, "cancel", await queue()));
    const failedLately = async () =>
      (await ok(owner.get("/scan/company/scan/list?q=recently_failed=true")))
        .count;
    expect(await failedLately()).toBe(1);
    world.wait(7 * DAY + 1);
    expect(await failedLately()).toBe(0);
  });

  test("goes back to the queue when its server stops", async () => {
    const { owner, queue, site, state } = await newShop();
    state.isHeld = () => true;
    const id = await queue();
    const stop = new AbortController();
    const running = runEngine(ctx, { data: { scanId: id } }, stop.signal);
    await until(() => site.requests.length);
    stop.abort();
    await running;
    expect((await scanOf(owner, id)).status).toBe("queued");
    expect(await claimScan(ctx)).toBe(id);
  });

  test("fails when its process has been silent for two minutes, and frees its host", async () => {
    const { owner, queue, host } = await newShop();
    const id = await queue();
    await ctx.db
      .update(scans)
      .set({ status: "running", heartbeatAt: ctx.now() })
      .where(eq(scans.id, id));
    const next = await queue({
      targets: [`${host}:${await lab.closedPort()}`],
    });
    world.wait(2 * MINUTE - 5);
    await failDeadScans(ctx);
    expect((await scanOf(owner, id)).status).toBe("running");
    expect((await ended(owner, next)).status).toBe("queued");

    world.wait(10);
    await failDeadScans(ctx);
    expect(await scanOf(owner, id)).toMatchObject({
      status: "failed",
      error: "The server that was running it stopped. Nothing was changed.",
    });
    expect((await ended(owner, next)).error).toBe(
      `${host} refused the connection.`,
    );
  });

  test("that was claimed and never run gets another turn", async () => {
    const { owner, host, queue } = await newShop();
    const id = await queue({ targets: [`${host}:${await lab.closedPort()}`] });
    expect(await claimScan(ctx)).toBe(id);
    expect((await ended(owner, id)).status).toBe("queued");

    world.wait(MINUTE + 1);
    await failDeadScans(ctx);
    expect((await ended(owner, id)).error).toBe(
      `${host} refused the connection.`,
    );
  });

  test("that is an import whose job was lost gets another", async () => {
    const { owner, project } = await newShop();
    const path = `/scan/:role/project/import/${project}`;
    const { scan } = await ok(
      owner.sendFile(path, Buffer.from("[]"), "results", {}),
    );
    await ctx.jobs.runNext("scan_import", async () => {});
    expect((await ended(owner, scan._id)).status).toBe("queued");

    await failDeadScans(ctx);
    expect((await ended(owner, scan._id)).status).toBe("done");
  });
});

describe("starting", () => {
  test("is refused whole, at the field, and nothing is asked of the target", async () => {
    const shop = await newShop();
    const { start, target, site } = shop;
    dns.set("other.test", { A: ["127.0.0.1"] });
    for (const unowned of [
      `other.test:${site.port}`,
      `127.0.0.1:${site.port}`,
    ]) {
      const request = start({ targets: [target, unowned], repeat: DAILY });
      expect(await refusalOf(request)).toBe("422 not_owned");
      expect(await invalidIn(request)).toEqual(["targets.1"]);
    }
    expect(await invalidIn(start({ targets: [target, "two words"] }))).toEqual([
      "targets.1",
    ]);
    expect(await invalidIn(start({ targets: [] }))).toEqual(["targets"]);
    expect(await invalidIn(start({ targets: shop.subdomains(21) }))).toEqual([
      "targets",
    ]);
    expect(await invalidIn(start({ engine: "nuclei" }))).toEqual(["engine"]);

    expect(await world.runJobs()).toEqual([]);
    expect([await shop.scans(), await shop.schedules(), site.requests]).toEqual(
      [[], [], []],
    );
    expect(dns.questions.map(({ name }) => name)).not.toContain("other.test");
  });

  test("queues a target once, however it is written or asked for", async () => {
    const shop = await newShop();
    const targets = [shop.target, ` ${shop.target.toUpperCase()}/cart `];
    const ids = await Promise.all([1, 2, 3].map(() => shop.queue({ targets })));
    expect(new Set(ids).size).toBe(1);
    expect(await shop.scans()).toHaveLength(1);
  });

  test("stops at a company's 50 waiting scans", async () => {
    const shop = await newShop();
    await ok(shop.start({ targets: shop.subdomains(20, "a") }));
    await ok(shop.start({ targets: shop.subdomains(20, "b") }));
    expect(
      await refusalOf(shop.start({ targets: shop.subdomains(11, "c") })),
    ).toBe("429 too_fast");
    expect(await shop.scans()).toHaveLength(40);
    await ok(shop.start({ targets: shop.subdomains(10, "c") }));
  });

  test("is for the company's runners and admins", async () => {
    const { owner, start, queue } = await newShop();
    const reader = await world.member(owner, ["scan:read"]);
    const rival = await scanningCompany(world);
    const id = await queue({}, admin);
    expect((await scanOf(reader, id)).allowed_actions).toEqual([]);
    for (const [client, status] of [
      [reader, 403],
      [finance, 403],
      [rival, 404],
    ]) {
      const answers = [
        start({}, client),
        act(client, "cancel", id),
        act(client, "retry", id),
      ];
      for (const answer of answers) expect((await answer).status).toBe(status);
    }
  });

  test.each([
    [
      "lost the feature",
      (shop) => shop.change({ hasScan: false }),
      /turned off/,
      "409 feature_off",
    ],
    [
      "was suspended",
      (shop) => shop.change({ suspendedAt: ctx.now() }),
      /suspended/,
      "409 suspended",
    ],
    [
      "removed its domain",
      ({ owner, domain }) =>
        ok(owner.send("DELETE", `/scan/company/domain/delete/${domain._id}`)),
      /has not proved/,
      "422 not_owned",
    ],
  ])(
    "comes to nothing if the company %s meanwhile",
    async (_, change, error, refusal) => {
      const shop = await newShop();
      const id = await shop.queue();
      await change(shop);
      expect(await ended(admin, id)).toMatchObject({
        status: "failed",
        error: expect.stringMatching(error),
      });
      expect(await refusalOf(act(admin, "retry", id))).toBe(refusal);
      expect(shop.site.requests).toEqual([]);
    },
  );

  test("needs no feature for an admin's scan of an assessment, though a schedule does", async () => {
    const shop = await newShop();
    const { companyId } = shop.owner;
    const { _id: programId } = await world.program(shop.owner, {
      type: "pva",
      isPrivate: true,
      budget: 0,
    });
    const { id } = await createProject(ctx, admin.actor, {
      companyId,
      programId,
      name: "Assessment",
    });
    await shop.change({ hasScan: false });
    expect(await refusalOf(shop.start({}, shop.owner, id))).toBe(
      "403 feature_off",
    );
    expect(await refusalOf(shop.start({ repeat: DAILY }, admin, id))).toBe(
      "409 feature_off",
    );
    expect(await ended(admin, await shop.queue({}, admin, id))).toMatchObject({
      status: "done",
      program_id: programId,
    });

    const waiting = await shop.queue({}, admin, id);
    await ctx.db
      .update(programs)
      .set({ isCancelled: true })
      .where(eq(programs.id, programId));
    expect((await ended(admin, waiting)).error).toBe(
      "Scanning is turned off for this company.",
    );
    expect(await refusalOf(shop.start({}, admin, id))).toBe("409 feature_off");
  });

  test("suggests what is owned of the project's assets and the proved domains", async () => {
    const { owner, project, host } = await newShop();
    const suggested = (client, id, query = "") =>
      ok(client.get(`/scan/company/project/targets/${id}${query}`));
    for (const name of [`https://api.${host}/v1`, "other.test"]) {
      const asset = {
        name,
        assetType: "web",
        companyId: owner.companyId,
        createdAt: ctx.now(),
      };
      const [{ id: assetId }] = await ctx.db
        .insert(assets)
        .values(asset)
        .returning();
      await ctx.db
        .insert(projectAssets)
        .values({ projectId: project, assetId });
    }
    expect(await suggested(owner, project)).toEqual({
      targets: [`https://api.${host}`, host],
      has_proof: true,
    });
    const runner = await world.member(owner, ["scan:read", "scan:run"]);
    expect((await suggested(runner, project)).targets).toEqual([host]);

    const nothing = { targets: [], has_proof: false };
    expect(await suggested(owner, project, "?engine=nmap")).toEqual(nothing);
    const newcomer = await scanningCompany(world);
    expect(
      await suggested(newcomer, await newProject(world, newcomer)),
    ).toEqual(nothing);
  });
});

describe("the queue", () => {
  async function waiting({ project: projectId }, engine, target) {
    const scan = { projectId, engine, target, createdAt: ctx.now() };
    return (await ctx.db.insert(scans).values(scan).returning())[0].id;
  }

  test("gives a host one scan at a time, whoever asks at once", async () => {
    const [one, other] = [await newShop(), await newShop()];
    const first = await waiting(one, "ronda", "https://same.test");
    await waiting(other, "ronda", "same.test:8443");
    const claimed = await Promise.all([1, 2, 3].map(() => claimScan(ctx)));
    expect(claimed.filter(Boolean)).toEqual([first]);
  });

  test("lets companies take turns, each with one long engine at most", async () => {
    const [busy, quiet] = [await newShop(), await newShop()];
    const long = await waiting(busy, "nuclei", "a.test");
    await waiting(busy, "nmap", "b.test");
    const short = await waiting(busy, "ronda", "c.test");
    const late = await waiting(quiet, "nuclei", "d.test");
    for (const id of [long, late, short, undefined])
      expect(await claimScan(ctx)).toBe(id);
  });

  test("takes back a scan that was claimed and never run", async () => {
    const id = await waiting(await newShop(), "ronda", "a.test");
    expect([await claimScan(ctx), await claimScan(ctx)]).toEqual([
      id,
      undefined,
    ]);
    world.wait(MINUTE);
    expect(await claimScan(ctx)).toBe(id);
  });
});

describe("a schedule", () => {
  const change = (client, { _id }, body) =>
    client.put(`/scan/:role/schedule/update/${_id}`, body);
  const remove = (client, { _id }) =>
    client.send("DELETE", `/scan/:role/schedule/delete/${_id}`);

  test("runs once when it is due, however many runs it missed and processes look", async () => {
    const shop = await newShop();
    const [{ next_run_at, last_scan }] = (await ok(shop.schedule())).schedule;
    expect([next_run_at.slice(10), last_scan]).toEqual([
      "T19:00:00.000Z",
      null,
    ]);
    await startDueScans(ctx);
    expect(await shop.scans()).toEqual([]);

    world.wait(3 * DAY);
    await Promise.all([1, 2, 3].map(() => startDueScans(ctx)));
    expect(await world.runJobs()).toEqual([]);
    await startDueScans(ctx);
    const [scan, ...more] = await shop.scans();
    expect([scan.status, scan.started_by, more]).toEqual(["done", null, []]);
    const [after] = await shop.schedules();
    expect(after.last_scan).toMatchObject({ _id: scan._id, status: "done" });
    expect(Date.parse(after.next_run_at) - Date.parse(next_run_at)).toBe(
      3 * DAY * 1000,
    );
  });

  test("whose proof has lapsed gives a failed scan that says so", async () => {
    const shop = await newShop();
    await ok(shop.schedule());
    dns.remove(shop.domain.record_name);
    world.wait(DAY + MINUTE);
    await startDueScans(ctx);
    const [{ _id }] = await shop.scans();
    expect(await ended(shop.owner, _id)).toMatchObject({
      status: "failed",
      error: expect.stringContaining(
        `The proof of ownership for ${shop.host} is gone.`,
      ),
    });
    expect(shop.site.requests).toEqual([]);
  });

  test("does not run while the feature is off, nor make up for that", async () => {
    const shop = await newShop();
    await ok(shop.schedule());
    await shop.change({ hasScan: false });
    world.wait(DAY);
    await startDueScans(ctx);
    const { schedule } = await ok(
      admin.get(`/scan/internal/schedule/list?q=project=${shop.project}`),
    );
    expect(schedule).toMatchObject([{ is_paused: false, next_run_at: null }]);

    await shop.change({ hasScan: true });
    await startDueScans(ctx);
    expect(await shop.scans()).toEqual([]);
  });

  test("is paused, edited, resumed and deleted", async () => {
    const shop = await newShop();
    const { owner } = shop;
    const [made] = (await ok(shop.schedule())).schedule;
    await ok(change(owner, made, { is_paused: true }));
    const timing = { frequency: "monthly", hour: 7, weekday: 1, day: 28 };
    expect((await ok(change(owner, made, { timing }))).schedule).toMatchObject({
      timing,
      is_paused: true,
      next_run_at: null,
      allowed_actions: ["edit", "resume", "delete"],
    });
    world.wait(DAY);
    await startDueScans(ctx);
    expect(await shop.scans()).toEqual([]);

    const { schedule } = await ok(change(owner, made, { is_paused: false }));
    expect(schedule.next_run_at.slice(7)).toBe("-28T00:00:00.000Z");
    expect(
      await invalidIn(change(owner, made, { timing: { ...timing, day: 31 } })),
    ).toEqual(["timing.day"]);

    const rival = await scanningCompany(world);
    expect((await change(rival, made, { is_paused: true })).status).toBe(404);
    expect((await remove(rival, made)).status).toBe(404);
    await ok(remove(owner, made));
    expect(await shop.schedules()).toEqual([]);
  });

  test("comes with a scan that repeats, and is one for each target", async () => {
    const shop = await newShop();
    await ok(shop.start({ repeat: DAILY }));
    const [{ _id }] = await shop.schedules();
    await ok(shop.schedule({ timing: { frequency: "weekly", hour: 5 } }));
    expect(await shop.schedules()).toMatchObject([
      { _id, timing: { frequency: "weekly", hour: 5 } },
    ]);
    expect(await shop.scans()).toHaveLength(1);
  });

  test("is refused for what is not owned, and past a company's 100", async () => {
    const shop = await newShop();
    expect(await refusalOf(shop.schedule({ targets: ["other.test:1"] }))).toBe(
      "422 not_owned",
    );
    for (const name of "abcde")
      await ok(shop.schedule({ targets: shop.subdomains(20, name) }));
    expect(await refusalOf(shop.start({ repeat: DAILY }))).toBe("409 too_many");
    expect(await shop.scans()).toEqual([]);
  });
});

describe("the lists", () => {
  test("filter by project, status, engine and kind, and leave dry runs out", async () => {
    const shop = await newShop();
    const { owner, project } = shop;
    const other = await newProject(world, owner, "Other");
    const { _id: imported } = await observe(world, owner, other, [result()]);
    const { _id: tried } = await observe(world, owner, project, [], {
      isDryRun: true,
    });
    const queued = await shop.queue();
    const idsOf = async (q) => (await shop.scans(q)).map(({ _id }) => _id);

    expect(await idsOf("")).toEqual([queued, imported]);
    for (const q of [
      `project=${project}`,
      "status=queued|running",
      "engine=ronda",
      "kind=engine",
    ])
      expect([q, await idsOf(q)]).toEqual([q, [queued]]);
    expect(await idsOf("kind=import")).toEqual([imported]);
    expect(await idsOf("dry_run=true")).toEqual([tried]);
  });

  test("say which engines are installed", async () => {
    const { engine } = await ok(finance.get("/scan/internal/engine/list"));
    expect(engine.map((one) => [one.engine, one.is_installed])).toEqual([
      ["ronda", true],
      ["nmap", false],
      ["nuclei", false],
    ]);
  });

  test("give finance figures and company names, and nothing of what is scanned", async () => {
    world.wait(DAY);
    const shop = await newShop();
    const { owner, project, host } = shop;
    await observe(world, owner, project, [result()], {
      fileName: "secret.json",
    });
    await shop.site.close();
    const failed = await ended(owner, await shop.queue());
    await ok(act(owner, "cancel", await shop.queue()));
    await shop.queue();
    expect(await ok(finance.get("/scan/internal/engine/summary"))).toEqual({
      queued: 1,
      running: 0,
      done: 1,
      failed: 1,
    });

    const search = (text) =>
      ok(finance.get(`/scan/internal/engine/activity?search=${text}`));
    const { activity } = await search(failed.company.name);
    expect(
      activity.map(({ status, created }) => `${status} ${created}`),
    ).toEqual(["queued 0", "failed 0", "failed 0", "done 1"]);
    for (const secret of [
      host,
      "secret.json",
      "refused",
      project,
      failed._id,
    ]) {
      expect(JSON.stringify(activity)).not.toContain(secret);
      expect((await search(secret)).count).toBe(0);
    }
    for (const path of [
      "scan/list",
      "schedule/list",
      `scan/detail/${failed._id}`,
    ])
      expect((await finance.get(`/scan/internal/${path}`)).status).toBe(403);
    expect((await owner.get("/scan/internal/engine/activity")).status).toBe(
      403,
    );
  });
});
