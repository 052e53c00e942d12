import { sql } from "drizzle-orm";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { PLATFORM } from "../src/modules/ledger/accounts";
import { postEntry } from "../src/modules/ledger/post-entry";
import { faultsIn } from "./support/books";
import { ok } from "./support/client";
import {
  castOf,
  findingAt,
  findingFor,
  incomeOf,
  move,
  read,
  REPORT,
  tryMove,
} from "./support/findings";
import { respondingCompany } from "./support/incidents";
import { tally, times } from "./support/parallel";
import { createWorld } from "./support/world";

const world = await createWorld();

afterEach(async () => expect(await faultsIn(world)).toEqual([]));

test("50 acceptances at once grant one reward", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("validate", cast);
  const answers = await times(50, (index) =>
    tryMove(index % 2 ? cast.company : cast.admin, finding, "validate-success"),
  );
  expect(tally(answers)).toEqual({ 200: 1, 409: 49 });
  expect((await incomeOf(cast.guardian)).total_balance).toBe(1_875_000);
  const { thread } = await read(cast.guardian, finding);
  expect(thread.filter(({ action }) => action === "accept")).toHaveLength(1);
});

test("of an acceptance and a rejection at once, one wins and the other sees it", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("validate", cast);
  const { revision } = finding;
  const answers = await Promise.all([
    tryMove(cast.company, finding, "validate-success", { revision }),
    tryMove(cast.admin, finding, "reject", { revision, reason: "spam" }),
  ]);
  expect(tally(answers)).toEqual({ 200: 1, 409: 1 });
  const [one, other] = answers.map(
    ({ data }) => data.bugbountyprogramreport.status,
  );
  expect(one).toBe(other);
});

test("findings accepted at once never overspend their budget", async () => {
  const cast = await castOf(world, { budget: 3 * 1_875_000 + 1 });
  const findings = await times(12, async () =>
    findingAt("validate", { ...cast, guardian: await world.user("guardian") }),
  );
  await Promise.all(
    findings.map((finding) => move(cast.company, finding, "validate-success")),
  );
  expect(await ok(cast.company.get("/wallet/company/budget/summary"))).toEqual({
    available: 1,
    paid: 3 * 1_875_000,
    owed: 9 * 1_875_000,
  });
});

test("rewards and corrections that cross between programs do not deadlock", async () => {
  const casts = [await castOf(world), await castOf(world)];
  const findings = await times(16, (index) => {
    const cast = {
      ...casts[index % 2],
      guardian: casts[(index >> 1) % 2].guardian,
    };
    return findingAt(index < 8 ? "validate" : "validate-success", cast);
  });
  await Promise.all(
    findings.map((finding, index) =>
      move(casts[0].admin, finding, index < 8 ? "validate-success" : "reject", {
        reason: "informative",
      }),
    ),
  );
  for (const { guardian } of casts) {
    expect((await incomeOf(guardian)).total_balance).toBe(4 * 1_875_000);
  }
});

test("a wallet drawn on 20 times at once gives its balance once", async () => {
  const cast = await castOf(world);
  await findingAt("validate-success", cast);
  const lines = [
    { kind: "wallet", ownerId: cast.guardian.id, amount: -1_875_000 },
    { kind: "bank", ownerId: PLATFORM, amount: 1_875_000 },
  ];
  const draws = await Promise.allSettled(
    Array.from({ length: 20 }, () =>
      postEntry(world.ctx, cast.admin.actor, { kind: "funding", lines }),
    ),
  );
  expect(tally(draws)).toEqual({ fulfilled: 1, rejected: 19 });
});

test("20 submissions at once with one Idempotency-Key make one finding", async () => {
  const { guardian, program } = await castOf(world);
  const answers = await times(20, () =>
    ok(
      guardian.post(`${REPORT}/create`, findingFor(program), {
        "idempotency-key": "once",
      }),
    ),
  );
  expect(
    new Set(answers.map((data) => data.bugbountyprogramreport._id)).size,
  ).toBe(1);
  expect((await ok(guardian.get(`${REPORT}/list`))).count).toBe(1);
});

test("a restricted incident opened by someone who is leaving passes to the owner", async () => {
  const owner = await respondingCompany(world);
  const leaver = await world.member(owner, [
    "incident:read",
    "incident:respond",
  ]);
  const removal = new pg.Client(world.settings.DATABASE_URL);
  await removal.connect();
  await removal.query("begin");
  await removal.query("select pg_advisory_xact_lock(hashtext($1))", [
    `team ${owner.companyId}`,
  ]);

  const opening = leaver.post("/incident/company/incident/create", {
    title: "Insider",
    severity: "low",
    is_restricted: true,
  });
  const isWaiting = sql`select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
  while (!(await world.ctx.db.execute(isWaiting)).rows.length)
    await setTimeout(20);
  await removal.query(
    "update users set closed_at = now(), email = id || '@closed.invalid' where id = $1",
    [leaver.id],
  );
  await removal.query("commit");
  await removal.end();

  expect((await opening).status).toBe(404);
  const { incident } = await ok(owner.get("/incident/company/incident/list"));
  expect(incident).toMatchObject([{ title: "Insider" }]);
});
