import { readdir } from "node:fs/promises";
import { join } from "node:path";
import {
  auditOf,
  dumpOf,
  isSignedIn,
  PNG,
  signIn,
  submitKyc,
  turnOnTwoFactor,
} from "./support/accounts";
import { faultsIn } from "./support/books";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  attaching,
  castOf,
  comment,
  findingAt,
  move,
  read,
  REPORT,
  VECTORS,
} from "./support/findings";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();

const exportOf = (client, current_password = PASSWORD) =>
  client.post("/user/data/export", { current_password });
const erase = (client, current_password = PASSWORD) =>
  client.post("/user/data/delete", { current_password });
const previewOf = (client) => ok(client.get("/user/data/deletion"));

test("an export holds the person's data, and nothing that they may not see", async () => {
  const cast = await castOf(world);
  const { guardian, admin } = cast;
  const finding = await findingAt("validate-success", cast);
  await ok(comment(guardian, finding, "Thank you"));
  await ok(
    comment(admin, finding, "For the company alone", { internal: true }),
  );
  await submitKyc(guardian, { number: "0000000101900001" });
  const { secret } = await turnOnTwoFactor(world, guardian);

  expect(await invalidIn(exportOf(guardian, "wrong"))).toEqual([
    "current_password",
  ]);
  const { export: data } = await ok(exportOf(guardian));
  expect(data).toMatchObject({
    account: { email: guardian.email },
    identity_checks: [{ number: "0000000101900001" }],
    findings: [{ title: finding.title, reward: 1_875_000 }],
    comments: [{ finding: finding.reference }],
    wallet_history: [{ amount: 1_875_000 }],
  });
  for (const text of ["For the company alone", secret, "argon2"])
    expect(JSON.stringify(data)).not.toContain(text);
});

test("an export covers every page", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("submit", cast);
  for (let count = 0; count < 101; count++)
    await ok(comment(cast.admin, finding, "Again"));
  expect((await ok(exportOf(cast.guardian))).export.notifications).toHaveLength(
    101,
  );
});

test.each([
  ["holds", 1e9],
  ["is owed", 0],
])("a wallet that %s money keeps the account", async (_, budget) => {
  const cast = await castOf(world, { budget });
  await findingAt("validate-success", cast);
  expect((await previewOf(cast.guardian)).obstacle).toContain("Rp 1.875.000");
  expect(await refusalOf(erase(cast.guardian))).toBe("409 cannot_delete");
});

test("deleting anonymises a guardian everywhere, and keeps findings and the ledger whole", async () => {
  const guardian = await world.user("guardian", {
    fullName: "Zainal Unik",
    username: "zainalunik",
    email: "zainal@unik.test",
    phone: "+6281200001111",
    bio: "Bio unik",
  });
  const cast = { ...(await castOf(world, { type: "vdp" })), guardian };
  const { data: evidence } = await ok(guardian.upload("proof"));
  const { data: loose } = await ok(guardian.upload("loose"));
  const kept = await findingAt("patch", cast, { impact: attaching(evidence) });
  await findingAt("draft", cast, { title: "Draf unik" });
  await ok(comment(guardian, kept, "Any news?"));
  await ok(comment(cast.company, kept, "Which page?", { needs_info: true }));
  const check = await submitKyc(guardian, { legal_name: "Zainal Unik Sekali" });
  const { photo } = (await ok(guardian.sendFile("/user/profile/photo", PNG)))
    .profile;
  await ok(signIn(world, guardian));

  expect(await invalidIn(erase(guardian, "wrong"))).toEqual([
    "current_password",
  ]);
  await ok(erase(guardian));
  expect(await isSignedIn(guardian)).toBe(false);
  expect((await signIn(world, guardian)).status).toBe(401);
  expect(await dumpOf(world)).not.toMatch(
    /zainal|(Bio|Draf) unik|6281200001111/i,
  );
  expect(
    JSON.stringify(await auditOf(cast.admin, `person=${guardian.id}`)),
  ).not.toContain("127.0.0.1");

  expect(await world.runJobs()).toEqual([]);
  const stored = await readdir(join(world.settings.RONDA_DATA_DIR, "files"));
  const ids = [evidence._id, loose._id, check._id, photo.split("/").at(-1)];
  expect(ids.map((id) => stored.includes(id))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  const finding = await read(cast.company, kept);
  expect(finding).toMatchObject({
    title: kept.title,
    points: 18.75,
    needs_info: false,
    reporter: { full_name: "Deleted user", username: null },
  });
  expect(await faultsIn(world)).toEqual([]);

  // With nobody to retest it, the company need not wait.
  expect((await move(cast.company, kept, "retest")).waiting_on).toBe("company");
  expect(
    (await ok(cast.company.get(`${REPORT}/list?q=waiting=true`))).count,
  ).toBe(1);
  await move(cast.company, kept, "resolve");
  expect(
    (await move(cast.admin, kept, "reject", { reason: "informative" })).points,
  ).toBe(0);
  await ok(
    world.visitor.post("/user/auth/register/guardian", {
      email: guardian.email,
      full_name: "Again",
      password: PASSWORD,
    }),
  );
});

test("nothing is granted to a deleted account", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("validate", cast);
  expect(await previewOf(cast.guardian)).toEqual({
    obstacle: null,
    undecided_findings: 1,
    wallet_balance: 0,
  });
  await ok(erase(cast.guardian));
  expect(await move(cast.company, finding, "validate-success")).toMatchObject({
    reward: 0,
    points: 0,
  });
  await move(cast.admin, finding, "validate-success", {
    cvss_string: VECTORS[9.8],
    reason: "Worse",
  });
  expect(await ok(cast.company.get("/wallet/company/budget/summary"))).toEqual({
    available: 1e9,
    paid: 0,
    owed: 0,
  });
});

test("a company's member can leave, but not its last owner", async () => {
  const owner = await world.company();
  await ok(erase(await world.member(owner, ["finding:read"])));
  expect((await previewOf(owner)).obstacle).toMatch(/needs an owner/);
  expect(await refusalOf(erase(owner))).toBe("409 cannot_delete");
});

test("staff are removed by a colleague, so that the audit log keeps their name", async () => {
  expect(await refusalOf(erase(await world.user("admin")))).toBe(
    "409 cannot_delete",
  );
});
