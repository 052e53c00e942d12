import { sql } from "drizzle-orm";
import { jakartaYearOf } from "../src/platform/time";
import { faultsIn } from "./support/books";
import { ok } from "./support/client";
import { castOf, findingAt } from "./support/findings";
import {
  adjust,
  allocate,
  approved,
  configure,
  giveBonus,
  invoice,
  payee,
  receive,
  refund,
  step,
  tryBatch,
  withdraw,
} from "./support/money";
import { readCsv } from "./support/spreadsheets";
import { createWorld } from "./support/world";

const world = await createWorld();
const year = jakartaYearOf(world.ctx.now()) + 1;
const goTo = (time) => world.wait((Date.parse(time) - world.ctx.now()) / 1000);

// A company and a guardian, either side of a new year in Jakarta.
goTo(`${year}-12-31T23:58+07:00`);
const finance = await world.user("finance");
const cast = await castOf(world, { budget: 0 });
const { admin, company, program } = cast;
const guardian = (cast.guardian = await payee(world, admin));
await configure(admin, { vat_rate: 11, fee_rate: 10, withholding_rate: 2 });
const topUp = await invoice(company, 10_000_000);
await ok(receive(finance, topUp));
await ok(allocate(company, program, 2_500_000));
const finding = await findingAt("patch", cast);
const line = await approved(finance, guardian, 1_000_000);
const { batch } = await ok(tryBatch(finance));

goTo(`${year + 1}-01-01T00:01+07:00`);
await ok(step(finance, line, "paid"));
await ok(giveBonus(company, finding, 100_000));
await ok(refund(finance, company, 400));
await findingAt("patch", cast);
await ok(adjust(finance, guardian.id, "credit", 6500));
await ok(adjust(finance, company.companyId, "debit", 10));
await withdraw(guardian, 50_000);
await ok(allocate(company, program, 1_000_000));
await ok(adjust(finance, company.companyId, "credit", 3));

const statementPath = (verb, from, to = from) =>
  `/wallet/:role/statement/${verb}/${company.companyId}?from=${from}&to=${to}`;

test("a company's statements add up, and one opens where the last closed", async () => {
  const before = await ok(
    company.get(statementPath("detail", `${year}-12-31`)),
  );
  expect(before.statement).toMatchObject({
    opening: 0,
    top_ups: 10_000_000,
    rewards: -1_875_000,
    fees: -187_500,
    closing: 7_937_500,
    owed: 0,
  });
  expect(before.line).toMatchObject([
    {
      kind: "reward",
      allocated: -2_062_500,
      fee: -187_500,
      reference: finding.reference,
      link: `/dc/dashboard/findings/detail/${finding._id}`,
    },
    {
      kind: "allocation",
      available: -2_500_000,
      allocated: 2_500_000,
      program: { name: program.name },
    },
    {
      kind: "top_up",
      available: 10_000_000,
      reference: topUp.number,
      program: null,
    },
  ]);
  expect(
    (await ok(finance.get(statementPath("detail", `${year + 1}-01-01`))))
      .statement,
  ).toMatchObject({
    opening: 7_937_500,
    top_ups: 0,
    rewards: 0,
    bonuses: -100_000,
    fees: -10_000,
    refunds: -400,
    adjustments: -7,
    closing: 7_827_093,
    owed: 1_875_000,
  });
  expect(
    (await company.get(statementPath("detail", "2026-02-02", "2026-02-01")))
      .status,
  ).toBe(400);
});

test("its export runs the balance on, line by line", async () => {
  const [head, ...rows] = readCsv(
    (await company.get(statementPath("export", `${year + 1}-01-01`))).bytes,
  );
  expect(rows.map((row) => Number(row[head.indexOf("Balance (Rp)")]))).toEqual([
    7_827_500, 7_827_100, 7_827_100, 7_827_090, 7_827_090, 7_827_093,
  ]);
});

test("a guardian's year adds up, month by month", async () => {
  const yearly = (query = "") =>
    ok(guardian.get(`/wallet/guardian/statement/year${query}`));
  const { statement: earlier, years } = await yearly(`?year=${year}`);
  expect(years).toEqual([year + 1, year]);
  expect(earlier).toMatchObject({
    name: "Siti Aminah",
    opening: 0,
    rewards: 1_875_000,
    withheld: -37_500,
    paid_out: 0,
    closing: 1_837_500,
    owed: 0,
  });
  expect(earlier.months.map(({ rewards }) => rewards)).toEqual([
    ...Array(11).fill(0),
    1_875_000,
  ]);

  const movements = {
    rewards: 0,
    bonuses: 100_000,
    engagement_fees: 0,
    withheld: -2000,
    adjustments: 6500,
    paid_out: -1_000_000,
  };
  const { statement } = await yearly();
  expect(statement).toMatchObject({
    ...movements,
    opening: 1_837_500,
    closing: 942_000,
    owed: 1_875_000,
  });
  expect(statement.months[0]).toEqual(movements);
});

test("the ledger is browsed by owner, account and reference, and exported by line", async () => {
  const kindsOf = async (query) =>
    (
      await ok(
        finance.get(`/wallet/internal/ledger/list?sort=created_at&${query}`),
      )
    ).entry.map(({ kind }) => kind);
  expect(await kindsOf(`q=owner=${company.companyId},account=fees`)).toEqual([
    "reward",
    "bonus",
  ]);
  expect(await kindsOf(`search=${line.reference}`)).toEqual([
    "withdrawal",
    "payout",
  ]);
  const [, ...rows] = readCsv(
    (await finance.get("/wallet/internal/ledger/export?q=kind=top_up")).bytes,
  );
  expect(rows.map((row) => row.slice(3, 7))).toEqual([
    [topUp.number, "Bank", "", "-11100000"],
    [topUp.number, "PPN", "", "1100000"],
    [topUp.number, "Company funds", "PT Toko", "10000000"],
  ]);
});

test("finance sees what waits, and whose the cash is", async () => {
  expect(await ok(finance.get("/wallet/internal/queue/summary"))).toMatchObject(
    {
      requested: { count: 1, total: 50_000, oldest_at: expect.any(String) },
      refunds: { count: 1, total: 400 },
      processing: { count: 0, total: 0, oldest_at: null },
    },
  );
  const { reconciliation } = await ok(
    finance.get("/wallet/internal/reconciliation/detail"),
  );
  expect(reconciliation).toMatchObject({ is_balanced: true, cash: 10_099_600 });
  expect(
    Object.fromEntries(
      reconciliation.accounts.map(({ account, total }) => [account, total]),
    ),
  ).toEqual({
    services: 0,
    vat: 1_100_000,
    adjustments: -6493,
    funds: 6_499_593,
    budget: 1_327_500,
    fees: 197_500,
    wallet: 892_000,
    debt: 0,
    withdrawing: 50_000,
    withheld: 39_500,
  });
});

test.each([
  [
    "entries",
    "update ledger_lines set amount = amount + 1 where kind = 'wallet' and amount = 6500",
    expect.any(String),
  ],
  [
    "balances",
    "update ledger_accounts set sign = -1 where kind = 'budget'",
    `budget ${program._id}`,
  ],
  [
    "arrears",
    "update ledger_lines set kind = 'funds', owner_id = (select owner_id from ledger_accounts where kind = 'funds') where kind = 'arrears'",
    expect.any(String),
  ],
  [
    "rewards",
    `update findings set status = 'validate' where id = '${finding._id}'`,
    finding.reference,
  ],
  [
    "charges",
    `update reward_rates set fee_rate = 999 where finding_id = '${finding._id}'`,
    finding.reference,
  ],
  [
    "charges",
    `update reward_rates set withholding_rate = 0 where finding_id = '${finding._id}'`,
    finding.reference,
  ],
  ["charges", "update top_ups set vat_rate = 1200", topUp.number],
  [
    "orders",
    "update money_orders set amount = amount + 1 where kind = 'top_up'",
    topUp.number,
  ],
  [
    "withdrawals",
    "update withdrawals set status = 'failed' where status = 'paid'",
    line.reference,
  ],
  ["batches", "update payout_batches set total = total + 1", batch.number],
])(
  "a reconciliation finds tampering with the %s",
  async (name, statement, example) => {
    const { db } = world.ctx;
    const tampering = db.transaction(async () => {
      await db.execute(sql`set local session_replication_role = replica`);
      await db.execute(sql.raw(statement));
      throw await faultsIn(world);
    });
    await expect(tampering).rejects.toEqual([
      { name, faults: 1, examples: [example] },
    ]);
  },
);
