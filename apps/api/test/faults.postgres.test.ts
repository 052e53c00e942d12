import { startMailServer } from "@ronda/mail-server";
import { sql } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { ok } from "./support/client";
import { startRonda, stopRonda } from "./support/command";
import { eventually } from "./support/eventually";
import {
  castOf,
  findingFor,
  incomeOf,
  REPORT,
  tryMove,
} from "./support/findings";
import { payee, tryWithdraw } from "./support/money";
import { at, metricsOf } from "./support/over-http";
import { startOwnPostgres } from "../../../tools/own-postgres.mjs";
import { times } from "./support/parallel";
import { connectAs } from "./support/sockets";
import { createWorld } from "./support/world";

const REWARD = 1_875_000;
const WITHDRAWN = 1_000_000;

const postgres = await startOwnPostgres();
afterAll(() => postgres.remove());
const smtp = await startMailServer();
const world = await createWorld({
  ...smtp.settings,
  DATABASE_URL: postgres.url,
  RONDA_RATE_LIMIT: "off",
  RONDA_METRICS_PORT: "0",
});
afterAll(smtp.close);
const { admin, company, program } = await castOf(world, { budget: 1e11 });
const guardians = await times(6, (index) =>
  payee(world, admin, 0, { account_number: `001234567${index}` }),
);
const rowsOf = async (query) => (await world.ctx.db.execute(query)).rows;
const start = (command, settings = {}) =>
  startRonda(command.split(" "), {
    ...world.settings,
    RONDA_LOG_LEVEL: "info",
    ...settings,
  });

/** Each guardian reports, is paid and withdraws, again and again. */
function startLoad(servers) {
  const load = { rounds: [], refusals: new Set(), isOver: false };
  let turn = 0;

  /** As a careful client does: the same key, at any server, until there is an answer. */
  async function surely(user, send) {
    const headers = { "idempotency-key": randomUUID() };
    while (!load.hasFailed) {
      const client = { ...user, ...at(servers[turn++ % servers.length], user) };
      const answer = await send(client, headers).catch(() => null);
      if (answer && answer.status < 500) return ok(answer);
      load.refusals.add(answer?.status ?? "no answer");
      await setTimeout(answer ? 100 : 5);
    }
    throw new Error("The test is over");
  }

  async function round(guardian) {
    const { bugbountyprogramreport: finding } = await surely(
      guardian,
      (as, key) => as.post(`${REPORT}/create`, findingFor(program), key),
    );
    for (const [user, status] of [
      [admin, "review"],
      [admin, "validate"],
      [company, "validate-success"],
    ])
      await surely(user, (as, key) => tryMove(as, finding, status, {}, key));
    const { withdraw } = await surely(guardian, (as, key) =>
      tryWithdraw(as, WITHDRAWN, key),
    );
    load.rounds.push({
      guardian,
      finding: finding._id,
      withdrawal: withdraw._id,
    });
  }

  const running = times(guardians.length, async (index) => {
    while (!load.isOver) await round(guardians[index]);
  });
  return Object.assign(load, {
    async more(count) {
      const goal = load.rounds.length + count;
      const reached = eventually(() =>
        expect(load.rounds.length).toBeGreaterThanOrEqual(goal),
      );
      await Promise.race([reached, running]);
    },
    stop: () => ((load.isOver = true), running),
  });
}

let load;
afterEach(() => load && (load.hasFailed = true));

test("under load, a killed API and a crashed database lose nothing and repeat nothing", async () => {
  // The doomed process has a worker too, whose mail server never answers.
  const callers = new Set();
  const mute = createServer((socket) => {
    callers.add(
      socket.on("error", () => {}).on("close", () => callers.delete(socket)),
    );
  })
    .listen(0, "127.0.0.1")
    .unref();
  await once(mute, "listening");
  const [doomed, survivor, worker] = await Promise.all([
    start("serve", {
      RONDA_SMTP_URL: `smtp://127.0.0.1:${mute.address().port}`,
    }),
    start("serve --no-worker", { RONDA_DATABASE_POOL: "4" }),
    start("worker"),
  ]);
  const socket = await connectAs(survivor.url, guardians[0]);
  load = startLoad([doomed, survivor]);

  await load.more(12);
  await eventually(() => expect(callers.size).toBe(1));
  doomed.child.kill("SIGKILL");
  await load.more(6);

  await postgres.crash();
  const visitor = at(survivor, world.visitor);
  for (const path of ["/health", "/health/ready", "/config"]) {
    expect(await visitor.get(path)).toMatchObject({
      status: 503,
      headers: { "retry-after": "5" },
      body: { code: "unavailable" },
    });
  }
  await ok(visitor.get("/health/live"));
  expect((await metricsOf(worker)).ronda_ready).toBe(0);
  await postgres.start();
  await load.more(6);

  // Once more with no pause, so that calls meet a server that is recovering.
  await postgres.crash();
  await postgres.start();
  await load.more(6);
  await load.stop();
  expect(load.refusals).toEqual(new Set(["no answer", 503]));

  const { rounds } = load;
  const idsIn = async (table) =>
    (await rowsOf(`select id from ${table}`)).map(({ id }) => id).sort();
  expect(await idsIn("findings")).toEqual(
    rounds.map(({ finding }) => finding).sort(),
  );
  expect(await idsIn("withdrawals")).toEqual(
    rounds.map(({ withdrawal }) => withdrawal).sort(),
  );
  for (const guardian of guardians) {
    const count = rounds.filter((round) => round.guardian === guardian).length;
    expect((await incomeOf(at(survivor, guardian))).total_balance).toBe(
      count * (REWARD - WITHDRAWN),
    );
    expect(
      await rowsOf(sql`select message->>'type' as type, count(*)::int from notifications
        where user_id = ${guardian.id} and account_id is null group by 1 order by 1`),
    ).toEqual([
      { type: "finding_rewarded", count },
      { type: "finding_status", count: 2 * count },
      { type: "withdrawal_requested", count },
    ]);
  }
  expect(await start("ledger verify")).toEqual({
    code: 0,
    output: expect.stringContaining("The books balance."),
  });

  // The socket from before the faults hears of a change after them.
  const list = await ok(guardians[0].get("/user/notification"));
  let rung;
  socket.on("notification:list", ({ count }) => (rung = count));
  await ok(
    tryWithdraw({ ...guardians[0], ...at(survivor, guardians[0]) }, 50_000),
  );
  await eventually(() => expect(rung).toBe(list.unread + 1));

  // A dead process's job is freed after five minutes, which are skipped here, as is a retry's wait.
  const heldSince = sql`state = 'active' and started_on < pg_postmaster_start_time()`;
  await eventually(async () => {
    await rowsOf(
      sql`update pgboss.job set started_on = started_on - interval '5 minutes' where ${heldSince}`,
    );
    await rowsOf(
      sql`update pgboss.job set start_after = now() where state = 'retry'`,
    );
    expect(
      await rowsOf(sql`select id from mails where status <> 'sent'`),
    ).toEqual([]);
  });
  for (const { email } of guardians) {
    const queued = await rowsOf(
      sql`select id from mails where recipient = ${email}`,
    );
    // One that went out as the database fell is sent again, under the same id.
    expect(
      new Set(smtp.mailTo(email).map(({ messageId }) => messageId)),
    ).toEqual(new Set(queued.map(({ id }) => `<${id}@platform.test>`)));
  }

  // A connection that was never given back would keep either from stopping.
  await Promise.all([survivor, worker].map(stopRonda));
}, 300_000);
