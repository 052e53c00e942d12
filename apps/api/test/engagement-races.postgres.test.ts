import { faultsIn } from "./support/books";
import { ok } from "./support/client";
import {
  creditOf,
  hire,
  plan,
  quote,
  started,
  tryAcceptQuote,
  tryCancel,
  tryComplete,
  tryGrant,
} from "./support/engagements";
import { incomeOf } from "./support/findings";
import { configure, TOP_UP } from "./support/money";
import { tally, times } from "./support/parallel";
import { step, tryStep } from "./support/programs";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const admin = await world.user("admin");
await configure(admin);

test("a quote accepted ten times at once is invoiced once", async () => {
  const company = await world.company();
  const program = await quote(admin, await plan(company));
  expect(
    tally(await times(10, () => tryAcceptQuote(company, program))),
  ).toEqual({ 200: 1, 409: 9 });
  expect((await ok(company.get(`${TOP_UP}/list`))).count).toBe(1);
});

test("of completions and cancellations at once, one wins", async () => {
  const guardian = await world.user("guardian");
  const program = await started(await world.company(), admin);
  await hire(admin, program, guardian, 1000);
  const answers = await times(10, (n) =>
    n % 2 ? tryCancel(admin, program) : tryComplete(admin, program, 1000),
  );
  expect(tally(answers)).toEqual({ 200: 1, 409: 9 });
  const { stage } = answers.find(({ status }) => status === 200).data
    .bugbountyprogram;
  expect((await incomeOf(guardian)).total_balance).toBe(
    stage === "completed" ? 1000 : 0,
  );
  expect(await faultsIn(world)).toEqual([]);
});

test("six approvals at once draw no more credit than there is", async () => {
  const company = await world.company();
  await ok(tryGrant(admin, company, 25));
  const programs = await times(6, async () =>
    step(company, await plan(company, { type: "pva" }), "pending"),
  );
  expect(
    tally(await times(6, (n) => tryStep(admin, programs[n], "open"))),
  ).toEqual({ 200: 2, 409: 4 });
  expect((await creditOf(company)).balance).toBe(5);
});
