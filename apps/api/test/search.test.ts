import { searchRecords } from "../src/modules/search/search-records";
import { ok } from "./support/client";
import { submit } from "./support/findings";
import { plantSecrets } from "./support/secrets";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const { people, secrets } = await plantSecrets(world);

const ask = (who, search) =>
  people[who].get(
    `/search/:role/record/list?${new URLSearchParams({ search })}`,
  );
const find = (who, search) => ok(ask(who, search));
const hitsOf = ({ group }, kind) =>
  group.find((one) => one.kind === kind)?.hit ?? [];
const titles = async (who, kind, search) =>
  hitsOf(await find(who, search), kind).map(({ title }) => title);

const everyone = Object.keys(people).filter((who) => who !== "guest");
const admins = ["admin", "superadmin"];
const staff = [...admins, "finance"];

async function whoFinds(isFound) {
  const finders = [];
  for (const who of everyone) if (await isFound(who)) finders.push(who);
  return finders.sort();
}

test.each([
  ["finding", "MARK-draft-title", ["guardian"]],
  ["finding", "MARK-review-content", ["guardian", ...admins]],
  ["finding", "MARK-patch-title", ["guardian", "company", "viewer", ...admins]],
  ["finding", "MARK-note", ["company", "viewer", ...admins]],
  [
    "program",
    "MARK-private-program",
    ["guardian", "company", "viewer", ...staff],
  ],
  [
    "program",
    "MARK-private-about",
    ["guardian", "company", "viewer", ...admins],
  ],
  ["program", "MARK-draft-program", ["company", "viewer", ...staff]],
  ["asset", "MARK-asset-tag", ["company", "viewer"]],
  ["project", "MARK-project", ["company"]],
  ["vulnerability", "MARK-vulnerability", ["company", ...admins]],
  ["incident", "MARK-restricted-title", ["company"]],
  ["incident", "MARK-called-title", ["company", "responder", ...admins]],
  ["alert", "mark-restricted-alert", ["company"]],
  ["alert", "mark-loose-alert", ["company", "responder"]],
  ["entity", "mark-restricted-host", ["company"]],
  ["entity", "mark-called-pasted[.]example[.]com", ["company", "responder"]],
  ["company", "saingan", staff],
  ["guardian", people.guardian.email, staff],
  ["request", "MARK-quotation-contact", admins],
  ["certificate", "MARK-certificate-name", admins],
])("the %s with %s is found by %j alone", async (kind, text, finders) => {
  expect(
    await whoFinds(async (who) => (await titles(who, kind, text)).length),
  ).toEqual(finders.toSorted());
});

test.each([
  [
    "finding",
    "MARK-review-title",
    "admin",
    "/bugbounty/:role/program/report",
    "bugbountyprogramreport",
    ["guardian", ...admins],
  ],
  [
    "incident",
    "MARK-restricted-title",
    "company",
    "/incident/:role/incident",
    "incident",
    ["company"],
  ],
  [
    "invoice",
    "MARK-buyer",
    "finance",
    "/wallet/:role/top-up",
    "topup",
    ["company", "billing", ...staff],
  ],
  [
    "withdrawal",
    "MARK-holder",
    "finance",
    "/wallet/:role/withdraw",
    "withdraw",
    ["guardian", ...staff],
  ],
  [
    "order",
    "MARK-pending-order",
    "finance",
    "/wallet/:role/order",
    "order",
    staff,
  ],
])(
  "a pasted reference leads to its %s",
  async (kind, marker, reader, path, key, finders) => {
    const { id } = secrets.find((secret) => secret.marker === marker);
    const { [key]: record } = await ok(
      people[reader].get(`${path}/detail/${id}`),
    );
    const reference = record.reference ?? record.number;

    expect(await find(reader, `(${reference.toLowerCase()}),`)).toMatchObject({
      referenced: { _id: id, kind, path: expect.stringContaining(id) },
    });
    expect((await find(reader, reference)).group).toEqual([]);
    expect(
      await whoFinds(async (who) => (await find(who, reference)).referenced),
    ).toEqual(finders.toSorted());
  },
);

test("a company's name finds its programs for others, and not for itself", async () => {
  await world.program(people.rivalCompany);
  expect(await titles("admin", "program", "saingan")).not.toEqual([]);
  expect(await titles("rivalCompany", "program", "saingan")).toEqual([]);
});

test("a token's scopes and a company's features each close their kinds", async () => {
  const kindsFor = async (change) => {
    const actor = { ...people.company.actor, ...change };
    const { group } = await searchRecords(world.ctx, actor, "mark");
    return group.map(({ kind }) => kind);
  };
  expect(await kindsFor({ tokenScopes: ["finding:read"] })).toEqual([
    "finding",
  ]);
  const all = await kindsFor({});
  const left = await kindsFor({ features: {} });
  expect(all.filter((kind) => !left.includes(kind))).toEqual(
    expect.arrayContaining([
      "incident",
      "project",
      "vulnerability",
      "alert",
      "entity",
    ]),
  );
});

test("the best few come first, and the text stays text", async () => {
  const guardian = people.rivalGuardian;
  const program = await world.program(people.rivalCompany);
  const odd = `Kupon 100% a_b <b>'"\\`;
  await submit(guardian, program, { title: odd });
  for (const title of ["Berkupon", "Two", "Three", "Four"])
    await submit(guardian, program, { title, content: "Kupon 1000 axb" });
  const found = (text) => titles("rivalGuardian", "finding", text);

  const best = await found("kupon");
  expect(best).toEqual([
    odd,
    "Berkupon",
    expect.any(String),
    expect.any(String),
  ]);
  for (const text of ["100%", "a_b", "<b>'", `'"\\`])
    expect(await found(text)).toEqual([odd]);
  for (const text of ["%%%", "___", "ku\0pon", "' or 1=1 --", "ku", "   "])
    for (const who of ["admin", "company"])
      expect(await find(who, text)).toEqual({ referenced: null, group: [] });
  expect((await ask("admin", "x".repeat(201))).body.errors).toMatchObject([
    { field: "search" },
  ]);
});
