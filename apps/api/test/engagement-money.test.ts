import { sql } from "drizzle-orm";
import { PLATFORM } from "../src/modules/ledger/accounts";
import { balanceOf } from "../src/modules/ledger/ledger.queries";
import { faultsIn } from "./support/books";
import { ok, refusalOf } from "./support/client";
import {
  complete,
  engagementOf,
  hire,
  started,
  tryCancel,
  tryComplete,
} from "./support/engagements";
import { incomeOf } from "./support/findings";
import {
  configure,
  correctPayment,
  decide,
  fundsOf,
  receive,
  TOP_UP,
} from "./support/money";
import { latestOf } from "./support/programs";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const finance = await world.user("finance");
let admin, servicesBefore;

beforeEach(async () => {
  admin = await world.user("admin");
  await configure(admin, { vat_rate: 11, withholding_rate: 2.5 });
  servicesBefore = await balanceOf(world.ctx, "services", PLATFORM);
});
afterEach(async () => expect(await faultsIn(world)).toEqual([]));

const earned = async () =>
  (await balanceOf(world.ctx, "services", PLATFORM)) - servicesBefore;

async function billed(price = 10_000_000) {
  const company = await world.company();
  const program = await started(company, admin, price);
  const { _id } = (await engagementOf(company, program)).invoice;
  const invoice = async () =>
    (await ok(finance.get(`${TOP_UP}/detail/${_id}`))).topup;
  /** What the platform has taken, what is in the company's funds, and what is unpaid. */
  const standing = async () => [
    await earned(),
    (await fundsOf(company)).available,
    (await engagementOf(company, program)).invoice.unpaid,
  ];
  return { company, program, invoice, standing };
}

test("a payment goes to the price, and only what exceeds it to the company's funds", async () => {
  const { company, invoice, standing } = await billed();
  await ok(receive(finance, await invoice(), 5_550_000));
  expect(await standing()).toEqual([5_000_000, 0, 5_550_000]);
  expect(await latestOf(company)).toMatch(
    /^Payment received: Rp\s5\.550\.000$/,
  );
  const owing = () => ok(company.get(`${TOP_UP}/list?q=unpaid=true`));
  expect((await owing()).topup).toMatchObject([
    { status: "received", unpaid: 5_550_000 },
  ]);
  await ok(correctPayment(finance, await invoice(), 12_210_000));
  expect((await owing()).count).toBe(0);
  expect(await standing()).toEqual([10_000_000, 1_000_000, 0]);
  await ok(correctPayment(finance, await invoice(), 11_100_000));
  expect(await standing()).toEqual([10_000_000, 0, 0]);
});

test("cancelling moves what was paid to the company's funds, and pays no fee", async () => {
  const { company, program, invoice, standing } = await billed();
  const guardian = await world.user("guardian");
  await hire(admin, program, guardian, 4_000_000);
  await ok(receive(finance, await invoice(), 5_550_000));
  await ok(tryCancel(admin, program));
  expect(await standing()).toEqual([0, 5_000_000, 0]);
  await ok(correctPayment(finance, await invoice(), 11_100_000));
  expect(await standing()).toEqual([0, 10_000_000, 0]);
  expect((await incomeOf(guardian)).total_balance).toBe(0);
  expect(await refusalOf(tryComplete(admin, program, 4_000_000))).toBe(
    "409 wrong_stage",
  );

  const { statement } = await ok(
    company.get(
      `/wallet/company/statement/detail/${company.companyId}?from=2000-01-01&to=2999-01-01`,
    ),
  );
  expect(statement).toMatchObject({
    top_ups: 0,
    adjustments: 10_000_000,
    closing: 10_000_000,
  });
});

test("cancelling cancels an unpaid invoice, and a late transfer is the company's", async () => {
  const { program, invoice, standing } = await billed();
  await ok(tryCancel(admin, program));
  expect((await invoice()).status).toBe("cancelled");
  await ok(receive(finance, await invoice()));
  expect(await standing()).toEqual([0, 10_000_000, 0]);
});

test("a payment that awaits its second approval follows a cancellation", async () => {
  const { program, invoice, standing } = await billed(40_000_000);
  await ok(receive(finance, await invoice()));
  await ok(tryCancel(admin, program));
  await ok(decide(admin, (await invoice()).pending_order, "posted"));
  expect(await standing()).toEqual([0, 40_000_000, 0]);
});

test("an invoice stays cancelled if the payment that was waiting is declined", async () => {
  const { program, invoice } = await billed(40_000_000);
  await ok(receive(finance, await invoice()));
  await ok(tryCancel(admin, program));
  await ok(
    decide(
      admin,
      (await invoice()).pending_order,
      "declined",
      "No such transfer",
    ),
  );
  expect(await invoice()).toMatchObject({ status: "cancelled", unpaid: 0 });
});

test("completing pays each fee once, less tax, and every statement shows it", async () => {
  const { program, invoice } = await billed();
  const [first, second] = [
    await world.user("guardian"),
    await world.user("guardian"),
  ];
  await hire(admin, program, first, 4_000_000);
  await hire(admin, program, second, 1_000_020);
  await ok(receive(finance, await invoice()));
  expect(await refusalOf(tryComplete(admin, program, 4_000_000))).toBe(
    "409 stale",
  );
  await complete(admin, program, 5_000_020);
  expect(await refusalOf(tryComplete(admin, program, 5_000_020))).toBe(
    "409 wrong_stage",
  );

  expect(await earned()).toBe(4_999_980);
  expect(await incomeOf(first)).toMatchObject({
    total_balance: 3_900_000,
    total_withheld: 100_000,
    total_earned: 4_000_000,
  });
  expect(await incomeOf(second)).toMatchObject({
    total_balance: 975_019,
    total_withheld: 25_001,
  });
  expect(
    (await ok(first.get("/wallet/guardian/history/list"))).history,
  ).toMatchObject([
    {
      kind: "engagement_fee",
      amount: 3_900_000,
      engagement: { _id: program._id, name: "Toko Pentest" },
    },
  ]);
  expect(
    (await ok(first.get("/wallet/guardian/statement/year"))).statement,
  ).toMatchObject({
    engagement_fees: 4_000_000,
    withheld: -100_000,
    closing: 3_900_000,
  });
});

test("fees above the approval limit, over a day, are paid by an admin who did not offer them", async () => {
  const guardian = await world.user("guardian");
  const [first, second] = [(await billed()).program, (await billed()).program];
  await hire(admin, first, guardian, 15_000_000);
  await hire(admin, second, guardian, 15_000_000);
  await complete(admin, first, 15_000_000);
  expect((await engagementOf(admin, second)).needs_second_person).toBe(true);
  expect(await refusalOf(tryComplete(admin, second, 15_000_000))).toBe(
    "403 forbidden",
  );
  await complete(await world.user("admin"), second, 15_000_000);
});

test("a guardian with a fee ahead cannot delete their account", async () => {
  const guardian = await world.user("guardian");
  await hire(admin, (await billed()).program, guardian, 1);
  const { export: data } = await ok(
    guardian.post("/user/data/export", { current_password: PASSWORD }),
  );
  expect(data.engagement_fees).toMatchObject([{ status: "accepted", fee: 1 }]);
  expect(
    await refusalOf(
      guardian.post("/user/data/delete", { current_password: PASSWORD }),
    ),
  ).toBe("409 cannot_delete");
});

test.each([
  ["a fee", "update program_members set fee = fee + % where program_id = "],
  ["a price", "update quotes set amount = amount - % where program_id = "],
])(
  "the reconciliation finds %s that differs from what was posted",
  async (_, change) => {
    const { program, invoice } = await billed();
    await hire(admin, program, await world.user("guardian"), 1000);
    await ok(receive(finance, await invoice()));
    await complete(admin, program, 1000);
    const shift = (by) =>
      world.ctx.db.execute(
        sql`${sql.raw(change.replace("%", by))}${program._id}`,
      );

    await shift("1");
    expect(await faultsIn(world)).toEqual([
      { name: "engagements", faults: 1, examples: [program.report_number] },
    ]);
    await shift("(-1)");
  },
);
