import { storeProvedDomain } from "../src/modules/ownership/claim-domain";
import { auditEntries } from "../src/platform/audit.table";
import { auditOf, colleagueOf, roleNamed, signIn } from "./support/accounts";
import { ok } from "./support/client";
import { castOf, findingAt } from "./support/findings";
import { takeBack } from "./support/money";
import { newProject, observe, result, scanningCompany } from "./support/scans";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const cast = await castOf(world);
const { company, admin, guardian } = cast;
const finance = await world.user("finance");

const accepted = await findingAt("validate-success", cast);
const unshared = await findingAt("review", cast);
const viewer = await colleagueOf(world, company, "Viewer");
await ok(takeBack(company, cast.program, 1));
await signIn(world, viewer, { password: "wrong" });
await ok(signIn(world, guardian));
await ok(
  company.post(`/user/company/member/role/${viewer.id}`, {
    role: await roleNamed(company, "Manager"),
  }),
);
await ok(viewer.post("/user/data/export", { current_password: PASSWORD }));

const actionsOf = async (...given) =>
  (await auditOf(...given)).map(({ action }) => action);

test.each([
  ["sign_in", ["session.refused", "session.started"]],
  [
    "permissions",
    ["user.role_changed", "invitation.accepted", "invitation.sent"],
  ],
  ["status", ["finding.validate", "program.version_published"]],
  ["export", ["user.exported"]],
  ["money", ["funds.release", "finding.accept"]],
])("a company sees its own %s, newest first", async (category, actions) => {
  expect(await actionsOf(company, `category=${category}`)).toEqual(actions);
});

test("it learns nothing of a finding that is not shared, or of another company", async () => {
  const search = async (client) =>
    (
      await ok(
        client.get(`/audit/:role/entry/list?search=${unshared.reference}`),
      )
    ).count;
  expect([
    await search(admin),
    await search(company),
    await search(finance),
  ]).toEqual([2, 0, 0]);
  expect(
    await auditOf(await world.company(), `company=${company.companyId}`),
  ).toEqual([]);
});

test("a member reads no more in the log than elsewhere", async () => {
  const reader = await world.member(company, ["audit:read", "program:read"]);
  const actions = await actionsOf(reader);
  expect(actions).toContain("program.version_published");
  expect(actions.filter((action) => /^(finding|funds)/.test(action))).toEqual(
    [],
  );
});

test("an entry is put into the reader's words, and links to its record", async () => {
  const [entry] = await auditOf(company, "action=finding.accept", {
    "accept-language": "id",
  });
  expect(entry).toMatchObject({
    title: "Temuan diterima",
    actor: { name: "An owner" },
    subject: {
      name: accepted.reference,
      link: `/dc/dashboard/findings/detail/${accepted._id}`,
    },
    facts: [
      { label: "Dari" },
      { label: "Menjadi" },
      { label: "Jumlah", value: "Rp 1.875.000" },
      { label: "Poin", value: "18,75" },
    ],
  });
});

test("finance sees the money, and neither findings nor network addresses", async () => {
  const [entry] = await auditOf(finance, "action=finding.accept");
  expect(entry).toMatchObject({
    subject: null,
    facts: expect.arrayContaining([{ label: "Amount", value: "Rp 1.875.000" }]),
  });
  expect(JSON.stringify(await auditOf(finance))).not.toContain("127.0.0.1");
  expect(JSON.stringify(await auditOf(admin))).toContain("127.0.0.1");
});

test("finance is not told which assets a company has", async () => {
  const owner = await world.company();
  const asset = { name: "vault.toko.example", asset_type: "web" };
  await ok(owner.post("/asset/company/create", asset));

  expect(JSON.stringify(await auditOf(admin))).toContain(asset.name);
  expect(await auditOf(finance, "action=asset.created")).toMatchObject([
    { facts: [] },
  ]);
});

test("it filters by person and time", async () => {
  expect(
    await actionsOf(admin, `person=${guardian.id},category=sign_in`),
  ).toEqual(["session.started"]);
  world.wait(60);
  const since = world.ctx.now().toISOString();
  await ok(signIn(world, finance));
  expect(await auditOf(admin, `created_from=${since}`)).toMatchObject([
    { actor: { _id: finance.id } },
  ]);
});

test("the database refuses to change or remove an entry", async () => {
  const { db } = world.ctx;
  for (const attempt of [
    db.update(auditEntries).set({ actorId: null }),
    db.delete(auditEntries),
  ]) {
    await expect(attempt).rejects.toMatchObject({
      cause: { message: "audit_entries is append-only" },
    });
  }
});

test("a scan entry names its project, domain or range, to all but finance", async () => {
  const owner = await scanningCompany(world);
  const post = (path, body = {}) =>
    ok(owner.post(`/scan/company/${path}`, body));
  const project = await newProject(world, owner, "Merger");
  await observe(world, owner, project, [result()]);
  const all = { vulnerability: { count: 1 } };
  await post("vulnerability/assign", { ...all, assignee: owner.id });
  await post("vulnerability/false-positive", { ...all, reason: "A test page" });
  await owner.get("/scan/company/vulnerability/export");
  const { scan } = await ok(
    owner.sendFile(
      `/scan/company/project/import/${project}`,
      Buffer.from("{}"),
      "results",
    ),
  );
  await post(`scan/cancel/${scan._id}`);
  const domain = await storeProvedDomain(
    world.ctx,
    owner.companyId,
    "merger.example",
  );
  await ok(owner.send("DELETE", `/scan/company/domain/delete/${domain}`));
  await ok(
    admin.post(`/scan/internal/company/approve-range/${owner.companyId}`, {
      range: "192.0.2.0/28",
      reason: "Their own network",
    }),
  );

  const firstFacts = async (client) =>
    Object.fromEntries(
      (await auditOf(client, `company=${owner.companyId}`))
        .filter(({ action }) => action.startsWith("scan."))
        .map(({ action, facts }) => [action, facts[0]?.value]),
    );
  for (const client of [owner, admin])
    expect(await firstFacts(client)).toEqual({
      "scan.project_created": "Merger",
      "scan.assigned": "Merger",
      "scan.decided": "Merger",
      "scan.exported": "Merger",
      "scan.imported": "Merger",
      "scan.cancelled": "Merger",
      "scan.domain_proved": "merger.example",
      "scan.domain_removed": "merger.example",
      "scan.range_approved": "192.0.2.0/28",
    });
  expect(await firstFacts(finance)).toHaveProperty(
    ["scan.decided"],
    "False positive",
  );
  expect(
    JSON.stringify(await auditOf(finance, `company=${owner.companyId}`)),
  ).not.toMatch(/merger|192\.0\.2/i);

  const found = async (client, search) =>
    (await ok(client.get(`/audit/:role/entry/list?search=${search}`))).count;
  expect([await found(owner, "merger"), await found(owner, "192.0.2")]).toEqual(
    [8, 1],
  );
  expect([
    await found(finance, "merger"),
    await found(finance, "192.0.2"),
  ]).toEqual([0, 0]);
});
