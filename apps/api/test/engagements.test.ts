import { ok, invalidIn, refusalOf } from "./support/client";
import {
  complete,
  creditOf,
  engagementOf,
  hire,
  plan,
  quote,
  started,
  tryAcceptQuote,
  tryAnswer,
  tryAssign,
  tryCancel,
  tryComplete,
  tryGrant,
  tryPlan,
  tryQuote,
  tryReplan,
} from "./support/engagements";
import { findingAt, findingFor, move, REPORT } from "./support/findings";
import { configure, TOP_UP } from "./support/money";
import {
  latestOf,
  PROGRAM,
  readProgram,
  step,
  tryEdit,
  tryStep,
} from "./support/programs";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const admin = await world.user("admin");
const finance = await world.user("finance");
beforeEach(() => configure(admin, { vat_rate: 11 }));

const replan = async (...args) =>
  (await ok(tryReplan(...args))).bugbountyprogram;
const submitted = async (company, fields?) =>
  step(company, await plan(company, fields), "pending");

describe("a draft", () => {
  test("is private, and keeps its schedule in Jakarta's office hours", async () => {
    expect(await plan(await world.company())).toMatchObject({
      stage: "draft",
      is_private: true,
      triage_by: "staff",
      methodology: "Grey box",
      started_at: "2030-03-04T02:00:00.000Z",
      expired_at: "2030-03-15T10:00:00.000Z",
      duration_in_days: 10,
      duration_in_hours: 80,
    });
  });

  test.each([
    [{ type: "bbp" }, "type"],
    [{ end_date: "2030-03-03" }, "end_date"],
    [{ start_date: "2030-02-30" }, "start_date"],
    [{ duration_in_hours: 8 }, "duration_in_hours"],
    [{ duration_in_hours: 241 }, "duration_in_hours"],
    [{ duration_in_days: 0 }, "duration_in_days"],
  ])("with %j is refused at %s", async (fields, field) => {
    expect(await invalidIn(tryPlan(await world.company(), fields))).toEqual([
      field,
    ]);
  });

  test("may lack what a submission or a quote may not", async () => {
    const company = await world.company();
    const program = await plan(company, {
      methodology: "",
      end_date: null,
      scopes: [],
    });
    const missing = ["scopes", "methodology", "end_date"];
    expect(await invalidIn(tryStep(company, program, "pending"))).toEqual(
      missing,
    );
    expect(await invalidIn(tryQuote(admin, program))).toEqual(missing);
  });

  test("is made by staff for the company that they name, and by a company for itself alone", async () => {
    const [company, rival] = [await world.company(), await world.company()];
    expect(await invalidIn(tryPlan(admin))).toEqual(["company"]);
    expect((await plan(admin, { company: company.companyId })).company_id).toBe(
      company.companyId,
    );
    expect(
      await refusalOf(tryPlan(rival, { company: company.companyId })),
    ).toBe("404 not_found");
  });

  test("is not for the bounty editor, nor a bounty for this one", async () => {
    const company = await world.company();
    expect(
      await refusalOf(
        tryEdit(company, await plan(company), { is_private: false }),
      ),
    ).toBe("403 forbidden");
    expect(
      await refusalOf(tryReplan(company, await world.program(company))),
    ).toBe("403 forbidden");
  });
});

describe("a quote", () => {
  test("once accepted is invoiced at its own PPN, and opens the program", async () => {
    const company = await world.company();
    const quoted = await quote(admin, await submitted(company), 40_000_000);
    expect([quoted.stage, await latestOf(company)]).toEqual([
      "quoted",
      "A quote awaits your answer",
    ]);
    expect(
      (await ok(company.get(`${PROGRAM}/list?q=is_quoted=false`))).count,
    ).toBe(0);
    await configure(admin, { vat_rate: 12 });

    const { bugbountyprogram: program } = await ok(
      tryAcceptQuote(company, quoted),
    );
    expect([program.status, program.stage]).toEqual(["open", "testing"]);
    const { invoice } = await engagementOf(company, program);
    expect(invoice).toMatchObject({ status: "requested", unpaid: 44_400_000 });
    const { topup } = await ok(company.get(`${TOP_UP}/detail/${invoice._id}`));
    expect(topup).toMatchObject({
      purpose: "engagement",
      amount: 40_000_000,
      total: 44_400_000,
      allowed_actions: [],
    });
    expect(
      await refusalOf(company.post(`${TOP_UP}/cancel/${invoice._id}`)),
    ).toBe("409 engagement_invoice");
    expect(await refusalOf(tryAcceptQuote(company, program))).toBe(
      "409 wrong_stage",
    );
  });

  test("is accepted only at the total that was shown", async () => {
    const company = await world.company();
    const first = await quote(admin, await submitted(company), 1000);
    const second = await quote(admin, first, 2000);
    const acceptAt = (total) => tryAcceptQuote(company, second, { total });

    expect(await invalidIn(acceptAt(undefined))).toEqual(["total"]);
    expect(await refusalOf(acceptAt(1110))).toBe("409 stale");
    expect(await refusalOf(acceptAt(2000))).toBe("409 stale");
    expect((await engagementOf(company, second)).invoice).toBeNull();
    await ok(acceptAt(2220));
    expect((await engagementOf(company, second)).invoice.unpaid).toBe(2220);
  });

  test("cannot be accepted once it has been replaced or has expired", async () => {
    const company = await world.company();
    const first = await quote(admin, await submitted(company), 1000);
    const today = new Date(world.ctx.now().getTime() + 7 * 3600_000)
      .toISOString()
      .slice(0, 10);
    const second = await quote(admin, first, 2000, { valid_until: today });
    expect(await refusalOf(tryAcceptQuote(company, first))).toBe("409 stale");
    const reader = await world.member(company, ["program:read"]);
    expect((await engagementOf(reader, second)).is_quote_expired).toBe(false);
    world.wait(24 * 3600);
    expect(await engagementOf(reader, second)).toMatchObject({
      quote: null,
      is_quote_expired: true,
    });
    expect(await refusalOf(tryAcceptQuote(company, second))).toBe(
      "409 quote_expired",
    );
    expect(
      await invalidIn(tryQuote(admin, second, 2000, { valid_until: today })),
    ).toEqual(["valid_until"]);
  });

  test.each([
    [
      "the terms change",
      (program) => replan(admin, program, { methodology: "White box" }),
    ],
    [
      "the days change",
      (program) => replan(admin, program, { duration_in_days: 5 }),
    ],
    [
      "it is sent back",
      (program) => step(admin, program, "draft", { reason: "Which host?" }),
    ],
    [
      "the company takes it back",
      (program, company) => step(company, program, "draft"),
    ],
  ])("is withdrawn when %s", async (_, change) => {
    const company = await world.company();
    const after = await change(
      await quote(admin, await submitted(company)),
      company,
    );
    expect((await engagementOf(company, after)).quote).toBeNull();
    expect(await refusalOf(tryAcceptQuote(company, after))).toBe(
      "409 wrong_stage",
    );
  });

  test("is the only way to open a classic pentest, and only those who move money accept it", async () => {
    const company = await world.company();
    const program = await quote(admin, await submitted(company));
    expect(await refusalOf(tryStep(admin, program, "open"))).toBe(
      "403 forbidden",
    );
    const manager = await world.member(company, [
      "program:read",
      "program:manage",
    ]);
    expect((await engagementOf(manager, program)).quote).toBeNull();
    expect(await refusalOf(tryAcceptQuote(manager, program))).toBe(
      "403 forbidden",
    );
    const impersonated = await world.signedIn(company.id, {
      impersonatorId: admin.id,
    });
    expect((await tryAcceptQuote(impersonated, program)).status).toBe(403);
  });

  test("binds the terms: afterwards staff alone change them, and the price stands", async () => {
    const company = await world.company();
    const program = await started(company, admin, 1000);
    expect(
      await refusalOf(tryReplan(company, program, { duration_in_days: 20 })),
    ).toBe("403 forbidden");
    expect(await refusalOf(tryStep(company, program, "close"))).toBe(
      "403 forbidden",
    );
    expect(
      (await replan(admin, program, { end_date: "2030-03-22" })).version,
    ).toBe(1);
    expect(await latestOf(company)).toBe("An assessment's schedule changed");
    expect(
      (await replan(admin, program, { methodology: "White box" })).version,
    ).toBe(2);
    const [{ _id }] = (
      await ok(company.get(`${PROGRAM}/${program._id}/version/list`))
    ).version;
    expect(
      (await ok(company.get(`${PROGRAM}/version/detail/${_id}`))).version
        .methodology,
    ).toEqual({ from: "Grey box", to: "White box" });
    expect((await engagementOf(company, program)).quote.amount).toBe(1000);
  });
});

describe("credit", () => {
  test("is drawn on approval, follows the days, and returns on cancelling", async () => {
    const company = await world.company();
    const draft = await plan(company, { type: "ppp" });
    expect(await refusalOf(tryStep(company, draft, "pending"))).toBe(
      "409 no_credit",
    );
    await ok(tryGrant(admin, company, 12));
    const pending = await step(company, draft, "pending");
    expect(await refusalOf(tryQuote(admin, pending))).toBe("409 wrong_stage");

    await step(admin, pending, "open");
    expect((await engagementOf(company, draft)).credit).toEqual({
      balance: 2,
      drawn: 10,
    });
    expect(
      await refusalOf(tryReplan(admin, draft, { duration_in_days: 13 })),
    ).toBe("409 no_credit");
    await replan(admin, draft, { duration_in_days: 7 });
    await ok(tryCancel(admin, draft));

    const { balance, entry } = await creditOf(company);
    expect(balance).toBe(12);
    expect(entry.map(({ kind, days }) => `${kind} ${days}`)).toEqual([
      "return 7",
      "return 3",
      "draw -10",
      "grant 12",
    ]);
  });

  test("that is used cannot be taken back, nor used twice", async () => {
    const company = await world.company();
    await ok(tryGrant(admin, company, 15));
    const [first, second] = [
      await submitted(company, { type: "pva" }),
      await submitted(company, { type: "pva" }),
    ];
    await step(admin, first, "open");
    expect(await refusalOf(tryStep(admin, second, "open"))).toBe(
      "409 no_credit",
    );
    expect(await invalidIn(tryGrant(admin, company, -6))).toEqual(["days"]);
    expect(await ok(tryGrant(admin, company, -5))).toEqual({ balance: 0 });
    expect(await refusalOf(tryGrant(finance, company, 1))).toBe(
      "403 forbidden",
    );
  });
});

describe("the team", () => {
  const feesSeenBy = async (client, program) =>
    (await engagementOf(client, program)).team.map(({ fee }) => fee);

  test("knows its own fees and not the price; the company knows the price and no fee", async () => {
    const company = await world.company();
    const program = await started(company, admin);
    const [first, second, asked] = [
      await world.user("guardian"),
      await world.user("guardian"),
      await world.user("guardian"),
    ];
    await hire(admin, program, first, 7_000_001);
    await hire(admin, program, second, 7_000_002);
    await ok(tryAssign(admin, program, asked, 7_000_003));

    expect(await feesSeenBy(finance, program)).toEqual([
      7_000_001, 7_000_002, 7_000_003,
    ]);
    expect(await feesSeenBy(first, program)).toEqual([7_000_001, null]);
    expect(await feesSeenBy(asked, program)).toEqual([7_000_003]);
    expect(await feesSeenBy(company, program)).toEqual([null, null]);
    expect(await engagementOf(first, program)).toMatchObject({
      quote: null,
      invoice: null,
      credit: null,
    });
    for (const path of [`detail/${program._id}`, `${program._id}/member/list`])
      expect(
        JSON.stringify(await ok(company.get(`${PROGRAM}/${path}`))),
      ).not.toContain(asked.id);
    await ok(
      admin.post(`${PROGRAM}/${program._id}/member-remove`, {
        guardian: asked.id,
      }),
    );
    const log = await ok(company.get("/audit/company/entry/list?limit=100"));
    expect(JSON.stringify(log)).toContain("40.000.000");
    expect(JSON.stringify(log)).not.toMatch(/7\.000\.00|Guardian removed/);
  });

  test("is chosen by staff alone", async () => {
    const [company, guardian] = [
      await world.company(),
      await world.user("guardian"),
    ];
    const program = await started(company, admin);
    await hire(admin, program, guardian, 1);
    const post = (verb, body) =>
      refusalOf(company.post(`${PROGRAM}/${program._id}/member-${verb}`, body));
    expect(await post("invite", { guardians: [guardian.id] })).toBe(
      "403 forbidden",
    );
    expect(await post("remove", { guardian: guardian.id })).toBe(
      "403 forbidden",
    );
    expect(await invalidIn(tryAssign(admin, program, company, 1))).toEqual([
      "guardian",
    ]);
  });

  test("is asked again for a lower fee, and never accepts one that it has not read", async () => {
    const guardian = await world.user("guardian");
    const program = await started(await world.company(), admin);
    await hire(admin, program, guardian, 500);
    await ok(tryAssign(admin, program, guardian, 600));
    expect((await readProgram(guardian, program)).membership).toBe("accepted");
    await ok(tryAssign(admin, program, guardian, 400));
    expect(await refusalOf(tryComplete(admin, program, 400))).toBe(
      "409 offer_unanswered",
    );
    expect(
      await refusalOf(tryAnswer(guardian, program, "accept?fee=600")),
    ).toBe("409 stale");
    await ok(tryAnswer(guardian, program, "accept?fee=400"));
    expect(await latestOf(admin)).toBe("A guardian accepted an assessment");
  });

  test("alone reads the test credentials, while the work lasts", async () => {
    const [company, guardian, asked] = [
      await world.company(),
      await world.user("guardian"),
      await world.user("guardian"),
    ];
    const program = await started(company, admin);
    await hire(admin, program, guardian, 0);
    await ok(tryAssign(admin, program, asked, 0));
    const { credential } = await ok(
      company.post(`${PROGRAM}/${program._id}/credential/create`, {
        label: "Admin",
        secret: "s3cret",
      }),
    );
    const reveal = (client) =>
      client.post(`${PROGRAM}/credential/reveal/${credential._id}`);

    expect(credential.allowed_actions).toEqual(["edit", "delete"]);
    expect((await ok(reveal(guardian))).credential.secret).toBe("s3cret");
    expect(await refusalOf(reveal(asked))).toBe("404 not_found");
    for (const keeper of [company, admin])
      expect(await refusalOf(reveal(keeper))).toBe("403 forbidden");
    await ok(tryAnswer(asked, program, "reject"));
    await complete(admin, program);
    expect(await refusalOf(reveal(guardian))).toBe("404 not_found");
  });

  test("retests after completion, but submits nothing new", async () => {
    const [company, guardian] = [
      await world.company(),
      await world.user("guardian"),
    ];
    const program = await started(company, admin);
    await hire(admin, program, guardian, 0);
    const finding = await findingAt("retest", {
      company,
      guardian,
      admin,
      program,
    });
    expect([finding.reward, finding.points]).toEqual([0, 18.75]);

    expect((await complete(admin, program)).stage).toBe("completed");
    expect((await move(guardian, finding, "resolve")).resolution).toBe("fixed");
    expect(
      await refusalOf(guardian.post(`${REPORT}/create`, findingFor(program))),
    ).toBe("409 program_not_open");
    expect(await refusalOf(tryReplan(admin, program))).toBe("409 closed");
  });
});

test("progress counts what the report counts, for company, team and staff alike", async () => {
  const [company, guardian] = [
    await world.company(),
    await world.user("guardian"),
  ];
  const program = await hire(admin, await started(company, admin), guardian, 0);
  const cast = { company, guardian, admin, program };
  for (const status of ["draft", "submit", "review", "validate", "resolve"])
    await findingAt(status, cast);
  await move(company, await findingAt("validate", cast), "reject", {
    reason: "spam",
  });

  for (const reader of [company, guardian, admin])
    expect((await engagementOf(reader, program)).findings).toEqual({
      found: 2,
      fixed: 1,
    });
});
