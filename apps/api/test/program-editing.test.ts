import { richTextOf } from "@ronda/domain";
import { DAY } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import { findingAt, move, read, submit, tryMove } from "./support/findings";
import {
  edit,
  newsOf,
  PROGRAM,
  readProgram,
  step,
  tryEdit,
  tryStep,
} from "./support/programs";
import { createWorld, TERMS } from "./support/world";

const world = await createWorld();
const admin = await world.user("admin");
const guardian = await world.user("guardian");

const tryDraft = (client, fields = {}) =>
  client.post(`${PROGRAM}/create`, { ...TERMS, type: "bbp", ...fields });
const draft = async (...args) => (await ok(tryDraft(...args))).bugbountyprogram;
const statusFor = async (client, { _id }) =>
  (await client.get(`${PROGRAM}/detail/${_id}`)).status;
const versionsOf = async (client, { _id }) =>
  (await ok(client.get(`${PROGRAM}/${_id}/version/list`))).version;
const versionOf = (client, { _id }) =>
  client.get(`${PROGRAM}/version/detail/${_id}`);
const follow = (client, { _id }, is_following = true) =>
  client.post(`${PROGRAM}/${_id}/follow`, { is_following });

test("a draft is reviewed, sent back, mended and approved, and is hidden until then", async () => {
  const company = await world.company();
  const program = await draft(company, {
    policy: "",
    scopes: [],
    base_price: 0,
  });
  expect(await invalidIn(tryStep(company, program, "pending"))).toEqual([
    "policy",
    "scopes",
    "base_price",
  ]);

  await edit(company, program, TERMS);
  await step(company, program, "pending");
  expect(await newsOf(admin)).toContain("A program awaits approval");
  expect(await refusalOf(tryEdit(company, program, TERMS))).toBe(
    "409 in_review",
  );
  expect(await refusalOf(tryStep(company, program, "open"))).toBe(
    "403 forbidden",
  );
  expect(await invalidIn(tryStep(admin, program, "draft"))).toEqual(["reason"]);
  await step(admin, program, "draft", { reason: "Not your host" });
  expect(await readProgram(company, program)).toMatchObject({
    status: "draft",
    status_reason: "Not your host",
  });

  await edit(company, program, { ...TERMS, name: "Mended" });
  await step(company, program, "pending");
  expect(await statusFor(guardian, program)).toBe(404);
  await step(admin, program, "open");
  expect(await readProgram(guardian, program)).toMatchObject({
    name: "Mended",
    version: 1,
    status_reason: null,
  });
  expect(await versionsOf(guardian, program)).toHaveLength(1);
  expect(await newsOf(company)).toEqual([
    "Your program was sent back for changes",
    "Your program is approved and open",
  ]);
});

test("staff approve only what they read", async () => {
  const company = await world.company();
  const program = await draft(company);
  const { revision } = await step(company, program, "pending");
  await step(company, program, "draft");
  await edit(company, program, {
    scopes: [{ name: "bank.example", asset_type: "web" }],
  });
  await step(company, program, "pending");
  expect(await refusalOf(tryStep(admin, program, "open", { revision }))).toBe(
    "409 stale",
  );
});

test.each([
  ["draft", { pending: [200, 200] }],
  ["pending", { draft: [200, 200], open: [403, 200] }],
  ["open", { hold: [200, 200], close: [200, 200] }],
  ["hold", { open: [200, 200], close: [200, 200] }],
  ["close", {}],
])(
  "every step from %s, by the company and by an admin",
  async (status, allowed) => {
    const company = await world.company();
    for (const to of ["draft", "pending", "open", "hold", "close"]) {
      const statuses = [];
      for (const client of [company, admin]) {
        const program = await world.program(company, { status });
        statuses.push(
          (await tryStep(client, program, to, { reason: "Why" })).status,
        );
      }
      expect([to, statuses]).toEqual([to, allowed[to] ?? [409, 409]]);
    }
  },
);

test("a company cannot lift the staff's hold, whose reason guardians do not see", async () => {
  const company = await world.company();
  const program = await world.program(company);
  await step(admin, program, "hold", { reason: "Unpaid" });
  expect(await refusalOf(tryStep(company, program, "open"))).toBe(
    "403 forbidden",
  );
  expect(await readProgram(guardian, program)).toMatchObject({
    status: "hold",
    status_reason: null,
  });
  expect((await step(admin, program, "open")).hold_cause).toBeNull();
});

test("staff name the company, and a company cannot name another", async () => {
  const [company, rival] = [await world.company(), await world.company()];
  expect(await invalidIn(tryDraft(admin))).toEqual(["company"]);
  expect((await draft(admin, { company: company.companyId })).company_id).toBe(
    company.companyId,
  );
  expect(await refusalOf(tryDraft(rival, { company: company.companyId }))).toBe(
    "404 not_found",
  );
});

const host = { name: "toko.example", asset_type: "web" };
const attachment = {
  blocks: [{ type: "attaches", data: { file: { url: "/x" } } }],
};

test.each([
  [{ scopes: [host, { ...host, name: " TOKO.example" }] }, "scopes.1.name"],
  [{ exclusions: [host] }, "exclusions.0.name"],
  [{ scopes: [{ ...host, min_cvss_score: 7.5 }] }, "scopes.0.min_cvss_score"],
  [
    { scopes: [{ ...host, min_cvss_score: 7, max_severity: "medium" }] },
    "scopes.0.max_severity",
  ],
  [{ base_price: 1e10 + 1 }, "base_price"],
  [{ base_price: 0.5 }, "base_price"],
  [{ requires_kyc: true }, "requires_kyc"],
  [{ confidentiality: "Tell no one." }, "confidentiality"],
  [{ accepts_anonymous: true }, "accepts_anonymous"],
  [
    { type: "vdp", is_private: true, accepts_anonymous: true },
    "accepts_anonymous",
  ],
  [{ type: "cpp" }, "type"],
  [{ policy: attachment }, "policy"],
])("%j is refused at %s", async (fields, field) => {
  expect(await invalidIn(tryDraft(await world.company(), fields))).toEqual([
    field,
  ]);
});

test("2,000 scopes are kept in order, and join the inventory once", async () => {
  const company = await world.company();
  const scopes = Array.from({ length: 2000 }, (_, n) => ({
    ...host,
    name: `h${n}.example`,
    instruction: "Gently.",
  }));
  const program = await draft(company, { scopes });
  const again = await edit(company, program, {
    scopes: program.scopes.toReversed(),
  });
  expect(again.scopes).toEqual(program.scopes.toReversed());
  expect(program.scopes.map(({ name }) => name)).toEqual(
    scopes.map(({ name }) => name),
  );
});

test("only a draft can be deleted", async () => {
  const company = await world.company();
  const remove = ({ _id }) =>
    company.send("DELETE", `${PROGRAM}/delete/${_id}`);
  const program = await draft(company);
  await step(company, program, "pending");
  await step(admin, program, "draft", { reason: "No" });
  await ok(remove(program));
  expect(await statusFor(company, program)).toBe(404);
  expect(await refusalOf(remove(await world.program(company)))).toBe(
    "403 forbidden",
  );
  expect(
    await refusalOf(remove(await world.program(company, { status: "draft" }))),
  ).toBe("409 funded");
});

describe("a published change", () => {
  test("is a version beside the last, and its followers are told", async () => {
    const company = await world.company();
    const program = await world.program(company);
    const [fan, reporter, quitter, stranger] = await Promise.all(
      [1, 2, 3, 4].map(() => world.user("guardian")),
    );
    await ok(follow(fan, program));
    await ok(follow(quitter, program, false));
    for (const one of [reporter, quitter])
      await submit(one, program, { status: "draft" });

    await edit(company, program, { note: "Nothing" });
    const { version } = await edit(company, program, {
      base_price: 50_000,
      note: "Lean times",
    });
    expect(version).toBe(2);
    const [latest] = await versionsOf(stranger, program);
    expect((await ok(versionOf(stranger, latest))).version).toMatchObject({
      note: "Lean times",
      terms: { base_price: 50_000 },
      previous: { base_price: 100_000 },
    });
    const told = ["A program's terms changed (version 2)"];
    expect(
      await Promise.all([fan, reporter, quitter, stranger].map(newsOf)),
    ).toEqual([told, told, [], []]);
  });

  test("does not overwrite a colleague's, and cannot leave the program unfit", async () => {
    const company = await world.company();
    const program = await world.program(company);
    await edit(company, program, { about: "First" });
    const { revision } = program;
    expect(
      await refusalOf(tryEdit(company, program, { about: "Second", revision })),
    ).toBe("409 stale");
    expect(await invalidIn(tryEdit(company, program, { scopes: [] }))).toEqual([
      "scopes",
    ]);
  });

  test("leaves a finding its price, its asset and its triager", async () => {
    const company = await world.company();
    const program = await world.program(company);
    const finding = await findingAt("review", { guardian, admin, program });
    await edit(company, program, {
      base_price: 1,
      triage_by: "company",
      scopes: [{ ...host, name: "new.example" }],
    });

    expect((await read(admin, finding)).program).toMatchObject({
      triage_by: "staff",
      version: 1,
    });
    await move(admin, finding, "validate");
    expect(await move(company, finding, "validate-success")).toMatchObject({
      reward: 1_875_000,
      asset: { name: "toko.example" },
    });
  });

  test("never binds a guardian who was already writing", async () => {
    const company = await world.company();
    const program = await world.program(company);
    await edit(company, program, { base_price: 1 });
    await expect(
      submit(guardian, program, { program_version: 1 }),
    ).rejects.toThrow(/409.*terms_changed/);
    const draft = await submit(guardian, program, { status: "draft" });
    expect(
      await refusalOf(
        tryMove(guardian, draft, "submit", { program_version: 1 }),
      ),
    ).toBe("409 terms_changed");
    expect(
      (await submit(guardian, program, { program_version: 2 })).status,
    ).toBe("submit");
  });

  test("to public keeps the private versions among its members", async () => {
    const company = await world.company();
    const [member, invitee] = [
      await world.user("guardian"),
      await world.user("guardian"),
    ];
    const program = await world.program(company, {
      isPrivate: true,
      members: [member],
      invited: [invitee],
    });
    await edit(company, program, {
      is_private: false,
      policy: richTextOf("For all."),
    });

    const [second, first] = await versionsOf(member, program);
    expect(await versionsOf(invitee, program)).toEqual([second]);
    expect((await ok(versionOf(invitee, second))).version.previous).toBeNull();
    expect((await versionOf(invitee, first)).status).toBe(404);
    expect((await readProgram(invitee, program)).membership).toBeNull();
  });

  test("to private tells no outsider who followed it", async () => {
    const company = await world.company();
    const program = await world.program(company);
    const fan = await world.user("guardian");
    await ok(follow(fan, program));
    await edit(company, program, { is_private: true });
    await step(company, program, "hold");
    expect([await newsOf(fan), await world.mailTo(fan.email)]).toEqual([
      [],
      [],
    ]);
    expect(await statusFor(fan, program)).toBe(404);
  });

  test("cannot be undone in the database", async () => {
    await world.program(await world.company());
    for (const statement of [
      "delete from program_scopes",
      "delete from program_versions",
      "update program_versions set base_price = 0",
    ]) {
      const error = await world.ctx.db
        .execute(statement)
        .catch(({ cause }) => cause);
      expect(error.message).toContain("append-only");
    }
  });
});

test("a program is new for 30 days from its approval, and changed for 30 from new terms", async () => {
  const company = await world.company();
  const program = await draft(company);
  const shownAs = async () => {
    const { programs } = await ok(
      guardian.get("/bugbounty/guardian/dashboard/work"),
    );
    return programs.news.first.find(({ _id }) => _id === program._id)?.news;
  };
  await step(company, program, "pending");
  world.wait(31 * DAY);
  expect(await shownAs()).toBeUndefined();
  await step(admin, program, "open");
  expect(await shownAs()).toBe("new");
  world.wait(31 * DAY);
  expect(await shownAs()).toBeUndefined();
  await edit(company, program, { ...TERMS, name: "Renamed" });
  expect(await shownAs()).toBe("changed");
  world.wait(31 * DAY);
  expect(await shownAs()).toBeUndefined();
});
