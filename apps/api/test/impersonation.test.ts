import * as contract from "@ronda/contract";
import { addressesOf } from "../src/platform/http/addresses";
import { auditOf, isSignedIn, subjectsTo } from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { castOf, comment, findingAt, read, tryMove } from "./support/findings";
import { requestTo } from "./support/requests";
import { createWorld } from "./support/world";

const world = await createWorld();

const ask = (admin, { id }, reason = "Ticket 42") =>
  admin.post("/users/impersonate", { user_id: id, reason });
const actAs = (admin, user) => world.holderOf(ask(admin, user));

test("an admin acts as a company's user, and both are on the record", async () => {
  const cast = await castOf(world);
  const { admin, company } = cast;
  const finding = await findingAt("validate", cast);
  expect(await invalidIn(ask(admin, company, ""))).toEqual(["reason"]);
  const answer = await ask(admin, company);
  expect([answer.cookies, Object.keys(answer.data)]).toEqual([
    [],
    ["access_token", "until"],
  ]);

  const acting = await world.holderOf(answer);
  expect(acting.me).toMatchObject({
    _id: company.id,
    impersonator: { _id: admin.id, until: answer.data.until },
  });
  expect((await acting.get("/user/internal/company/list")).status).toBe(403);
  await ok(comment(acting, finding, "Checking"));
  await ok(admin.post("/users/impersonate/stop"));
  expect([
    await isSignedIn(acting),
    await isSignedIn(admin),
    await isSignedIn(company),
  ]).toEqual([false, true, true]);

  const both = { actor: { _id: company.id }, impersonator: { _id: admin.id } };
  expect(await auditOf(company, "is_impersonated=true")).toMatchObject([
    { ...both, action: "impersonation.ended" },
    { ...both, action: "finding.comment" },
    {
      ...both,
      action: "impersonation.started",
      facts: [{ value: "Ticket 42" }],
    },
  ]);
  expect(await subjectsTo(world, company.email)).toContain(
    "Staff signed in to your account to give support",
  );
});

test("it moves no money", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("validate", cast);
  const acting = await actAs(cast.admin, cast.company);
  expect((await read(acting, finding)).allowed_actions).not.toContain("accept");
  expect((await tryMove(acting, finding, "validate-success")).status).toBe(403);
});

test.each([
  "changePassword",
  "changeEmail",
  "beginTwoFactor",
  "enableTwoFactor",
  "disableTwoFactor",
  "renewRecoveryCodes",
  "endDevice",
  "endOtherDevices",
  "exportOwnData",
  "deleteAccount",
  "inviteMember",
  "changeMemberRole",
  "removeMember",
  "createRole",
  "updateRole",
  "deleteRole",
  "resendInvitation",
  "withdrawInvitation",
  "requireCompanyTwoFactor",
  "launchFirstProgram",
])("it cannot %s", async (name) => {
  const company = await world.company();
  const acting = await actAs(await world.user("admin"), company);
  const [{ url }] = addressesOf(contract[name]);
  const { status, body } = await acting.send(
    ...requestTo(contract[name], url, company.id),
  );
  expect([status, body.message]).toEqual([
    403,
    "This cannot be done while impersonating.",
  ]);
});

test("only a company's user can be impersonated", async () => {
  const admin = await world.user("admin");
  for (const role of ["guardian", "superadmin", "finance"])
    expect(await refusalOf(ask(admin, await world.user(role)))).toBe(
      "404 not_found",
    );
});

test("it lasts 30 minutes, however often it is resumed", async () => {
  const [admin, company] = [await world.user("admin"), await world.company()];
  const resume = async (client = admin) =>
    (await ok(client.post("/users/impersonate/resume"))).impersonation;
  const first = await ok(ask(admin, company));
  world.wait(1790);
  expect(await resume(await world.signedIn(admin.id))).toBeNull();
  expect(await resume()).toEqual(first);
  const acting = await world.holderOf({ status: 200, data: first });
  world.wait(10);
  expect(await isSignedIn(acting)).toBe(false);
  expect(await resume()).toBeNull();
});

test.each([
  ["signs out", (admin) => admin.post("/user/auth/logout", {})],
  ["begins another", async (admin) => ask(admin, await world.company())],
  [
    "is suspended",
    async ({ id }) =>
      (await world.user("superadmin")).post(
        `/user/internal/account/suspend/${id}`,
        { reason: "Left" },
      ),
  ],
  [
    "loses the role",
    async ({ id }) =>
      (await world.user("superadmin")).post(`/user/internal/admin/role/${id}`, {
        role: "finance",
      }),
  ],
])("it ends when the admin %s", async (_, event) => {
  const admin = await world.user("admin");
  const acting = await actAs(admin, await world.company());
  await ok(event(admin));
  expect(await isSignedIn(acting)).toBe(false);
});

test("signing out of it leaves the admin's session and cookies", async () => {
  const admin = await world.user("admin");
  const acting = await actAs(admin, await world.company());
  expect((await acting.post("/user/auth/logout", {})).cookies).toEqual([]);
  expect([await isSignedIn(acting), await isSignedIn(admin)]).toEqual([
    false,
    true,
  ]);
});
