import { startMailServer } from "@ronda/mail-server";
import { sql } from "drizzle-orm";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { SHIPPED_CHECKLISTS } from "../src/modules/checklists/shipped";
import { openInstallation } from "../src/modules/installation/open-installation";
import { SHIPPED_WRITE_UPS } from "../src/modules/library/shipped";
import { readConfig } from "../src/platform/config";
import { openContext } from "../src/platform/context";
import { ok } from "./support/client";
import { startRonda, stopRonda } from "./support/command";
import { freshData } from "./support/data-folder";
import { eventually } from "./support/eventually";
import { castOf, findingFor, move, REPORT, submit } from "./support/findings";
import { at, metricsOf, monitorOf } from "./support/over-http";
import { tally, times } from "./support/parallel";
import { startSeaweed } from "./support/seaweed";
import { connectAs, nextEvent } from "./support/sockets";
import { createWorld, MIGRATIONS, PASSWORD } from "./support/world";

const [seaweed, smtp, data] = await Promise.all([
  startSeaweed(),
  startMailServer(),
  freshData(),
]);
const folderOf = (name) => join(data.settings.RONDA_DATA_DIR, name);
const shared = {
  ...seaweed.settings,
  ...smtp.settings,
  DATABASE_URL: data.settings.DATABASE_URL,
  RONDA_KEYS_FILE: folderOf("ring.json"),
  RONDA_METRICS_PORT: "0",
};
const start = (name, command, settings = {}) =>
  startRonda(
    command.split(" "),
    { ...shared, RONDA_DATA_DIR: folderOf(name), ...settings },
    { isKept: true },
  );

const [one, two, worker] = await Promise.all([
  start("one", "serve --no-worker", { RONDA_DRAIN_SECONDS: "600" }),
  start("two", "serve --no-worker", { RONDA_LOG_LEVEL: "debug" }),
  start("worker", "worker"),
]);

// It makes the people and reads the tables. It runs no job.
const world = await createWorld(shared);
afterAll(() => smtp.close().then(data.remove));
const { visitor } = world;
const rowsOf = async (query) => (await world.ctx.db.execute(query)).rows;
const probe = async (origin, kind) => {
  const answer = await fetch(`${origin}/api/health/${kind}`);
  return [answer.status, (await answer.json()).data];
};
const OK = [200, { status: "ok" }];
const notReady = (obstacle) => [503, { obstacles: [obstacle] }];

test("started together on an empty database, they migrate and install once", async () => {
  for (const each of [one, two, worker]) {
    expect(each).toHaveProperty("child");
    expect(await probe(monitorOf(each), "ready")).toEqual(OK);
  }
  const files = await readdir(MIGRATIONS);
  expect(
    await rowsOf(sql`select
      (select count(*)::int from drizzle.__drizzle_migrations) as migrations,
      (select count(*)::int from ranks) as ranks,
      (select count(*)::int from checklist_templates) as checklists,
      (select count(*)::int from write_ups) as write_ups`),
  ).toEqual([
    {
      migrations: files.filter((name) => name.endsWith(".sql")).length,
      ranks: 6,
      checklists: SHIPPED_CHECKLISTS.length,
      write_ups: SHIPPED_WRITE_UPS.length,
    },
  ]);
});

test("of two first starts with a key ring each, one is refused", async () => {
  const other = await freshData();
  const outcomes = await times(2, async (index) => {
    const RONDA_KEYS_FILE = folderOf(`ring-${index}.json`);
    const config = readConfig({ ...other.settings, RONDA_KEYS_FILE });
    const ctx = await openContext(config, MIGRATIONS);
    return openInstallation(ctx)
      .then(() => "started", String)
      .finally(ctx.close);
  });
  await other.remove();
  expect(outcomes.sort()).toEqual([
    expect.stringMatching(/^Error: RONDA_KEYS_FILE .* lacks the key/),
    "started",
  ]);
});

test("a file that one stores and signs for, the other serves", async () => {
  const guardian = await world.user("guardian");
  const bytes = randomBytes(6_000_000);
  const { data: file } = await ok(at(one, guardian).upload(bytes));
  const { data: url } = await ok(
    at(one, guardian).post("/file/get-signed", { url: file.url }),
  );
  const download = await at(two, visitor).get(url.replace("/api", ""));
  expect(download.bytes.equals(bytes)).toBe(true);
  expect(await readdir(folderOf("one"))).toEqual([]);
});

test("a change at one rings at the other, and the worker mails it", async () => {
  const { guardian, admin, program } = await castOf(world);
  const finding = await submit(at(one, guardian), program);
  const bell = nextEvent(
    await connectAs(two.url, guardian),
    "notification:list",
  );
  await move(at(one, admin), finding, "review");
  expect((await bell).count).toBe(1);
  await eventually(() => expect(smtp.mailTo(guardian.email)).toHaveLength(1));
  expect((await metricsOf(two)).ronda_sockets).toBe(1);
});

test("a limit counts calls to both, whatever address the caller claims", async () => {
  const answers = await times(34, (index) =>
    at([one, two][index % 2], visitor).post(
      "/user/auth/forgot-password",
      { email: "nobody@ronda.test" },
      { "x-forwarded-for": `203.0.113.${index}` },
    ),
  );
  expect(tally(answers)).toEqual({ 200: 30, 429: 4 });
});

test("signing out at one ends the token and the socket at the other", async () => {
  const guardian = await world.user("guardian");
  const ended = nextEvent(await connectAs(two.url, guardian), "disconnect");
  await ok(at(one, guardian).post("/user/auth/logout", {}));
  expect(await ended).toBe("io server disconnect");
  expect((await at(two, guardian).get("/user/auth/me")).status).toBe(401);
});

test("the log joins a failure to its request, and holds no secret", async () => {
  const { guardian, admin, program } = await castOf(world);
  const caller = at(two, guardian);
  await rowsOf(
    sql`alter table findings add constraint broken check (length(title) <> 13) not valid`,
  );
  const failed = await caller.post(
    `${REPORT}/create`,
    findingFor(program, { title: "planted-title" }),
    { cookie: "session=planted-cookie", "x-request-id": "planted-request-id" },
  );
  await caller.get(
    "/certificate/public/verify/planted-path?token=planted-query",
  );
  await caller.get("/planted-route");
  await caller.get("/planted-%zz");
  await caller.post("/user/auth/sign-in", {
    email: guardian.email,
    password: PASSWORD,
  });
  smtp.state.isDown = true;
  await move(at(two, admin), await submit(caller, program), "review");

  const id = failed.headers["x-request-id"];
  await eventually(() => {
    expect(two.log().filter((line) => line.request_id === id)).toMatchObject([
      {
        level: "error",
        err: { cause: { code: "23514", constraint: "broken" } },
      },
      {
        level: "info",
        method: "POST",
        status: 500,
        ip: "127.0.0.1",
        route: "/api/bugbounty/guardian/program/report/create",
      },
    ]);
    expect(worker.log().find(({ task }) => task === "mail")).toMatchObject({
      err: { responseCode: 451 },
    });
  });
  smtp.state.isDown = false;
  const told = JSON.stringify([two.log(), worker.log(), await metricsOf(two)]);
  // "eyJ" begins every token.
  for (const secret of [
    "planted",
    "eyJ",
    PASSWORD,
    guardian.email,
    "p@ss",
    "Try later",
  ])
    expect(told).not.toContain(secret);
});

test("metrics are on their own port alone", async () => {
  expect(await metricsOf(one)).toMatchObject({
    'ronda_http_requests_total{method="POST",route="/api/file/create",status="200"}': 1,
    'ronda_http_request_seconds_count{method="POST",route="/api/file/create"}': 1,
    'ronda_database_connections{state="waiting"}': 0,
    'ronda_jobs{queue="scan",state="due"}': 0,
    ronda_ready: 1,
    process_resident_memory_bytes: expect.any(Number),
  });
  await eventually(async () => {
    const figures = await metricsOf(worker);
    expect(figures['ronda_failures_total{task="mail"}']).toBeGreaterThan(0);
    expect(figures['ronda_jobs{queue="mail",state="delayed"}']).toBeGreaterThan(
      0,
    );
  });
  for (const path of ["/metrics", "/api/metrics"])
    expect(await (await fetch(one.url + path)).text()).not.toContain(
      "ronda_ready",
    );
});

test("a reminder that several workers find due goes out once", async () => {
  const { guardian, company, program } = await castOf(world, {
    triageBy: "company",
  });
  const { _id } = await submit(guardian, program);
  await rowsOf(sql`update finding_clocks set remind_at = now() - interval '1 minute'
    where finding_id = ${_id} and kind = 'first_response'`);

  // Held until both have found it due.
  let starting;
  await world.ctx.db.transaction(async () => {
    await rowsOf(sql`select from findings where id = ${_id} for update`);
    starting = await times(2, (index) => start(`worker-${index}`, "worker"));
    await eventually(async () =>
      expect(
        await rowsOf(sql`select from pg_locks where not granted and pid in
        (select pid from pg_locks where relation = 'findings'::regclass
          and database = (select oid from pg_database where datname = current_database()))`),
      ).toHaveLength(2),
    );
  });
  await Promise.all(starting.map(stopRonda));
  expect(
    await rowsOf(sql`select user_id from notifications
      where finding_id = ${_id} and message->>'type' = 'finding_due'`),
  ).toEqual([{ user_id: company.id }]);
});

/** Resolves once the server has the request, whose body is still to come. */
async function beginRequest({ url }) {
  const call = request(`${url}/api/reference/public/cvss`, {
    method: "POST",
    agent: new Agent({ keepAlive: true }),
    headers: { "content-type": "application/json", expect: "100-continue" },
  });
  await once(call, "continue");
  return call;
}

test("a process that is told to stop sends its sockets away, and finishes its requests", async () => {
  const socket = await connectAs(two.url, await world.user("guardian"));
  const call = await beginRequest(two);
  const exited = once(two.child, "close");
  two.child.kill("SIGTERM");

  // The reason after which a client reconnects by itself.
  expect(await nextEvent(socket, "disconnect")).toBe("transport close");
  expect(await probe(monitorOf(two), "ready")).toEqual(notReady("stopping"));
  expect(await probe(monitorOf(two), "live")).toEqual(OK);
  call.end(
    JSON.stringify({ vector: findingFor({ scopes: [{}] }).cvss_string }),
  );
  const [answer] = await once(call, "response");
  expect(answer.resume().statusCode).toBe(200);
  expect(await exited).toEqual([0, null]);
});

test("a request that never ends does not keep a process past its deadline", async () => {
  const hasty = await start("hasty", "serve", { RONDA_STOP_SECONDS: "1" });
  const cut = once(await beginRequest(hasty), "error");
  hasty.child.kill("SIGTERM");
  expect(await once(hasty.child, "close")).toEqual([1, null]);
  expect(hasty.output()).toContain("after RONDA_STOP_SECONDS");
  await cut;
});

test("without its storage a process is alive and not ready, and uploads are to be retried", async () => {
  await seaweed.kill();
  expect(await probe(one.url, "live")).toEqual(OK);
  expect(await probe(one.url, "ready")).toEqual(notReady("storage"));
  expect(await probe(monitorOf(worker), "ready")).toEqual(notReady("storage"));
  expect(
    await at(one, await world.user("guardian")).upload("proof"),
  ).toMatchObject({
    status: 503,
    headers: { "retry-after": "5" },
  });
  await stopRonda(worker);
  expect(one.output()).not.toContain("planted");
});

test("while it drains, a process is not ready and still answers", async () => {
  one.child.kill("SIGTERM");
  await eventually(async () =>
    expect(await probe(one.url, "ready")).toEqual(notReady("stopping")),
  );
  await ok(at(one, visitor).get("/config"));
});
