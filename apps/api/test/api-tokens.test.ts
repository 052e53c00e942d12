import { grantOf } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { tidyUp } from "../src/housekeeping";
import {
  companies,
  companyRoles,
} from "../src/modules/accounts/accounts.table";
import { DAY, HOUR, MINUTE } from "../src/platform/time";
import {
  auditOf,
  dumpOf,
  NEW_PASSWORD,
  subjectsTo,
  tokenMailedTo,
} from "./support/accounts";
import { tokenOf, tokensOf, tryToken } from "./support/api-tokens";
import { clientOf, invalidIn, ok, refusalOf } from "./support/client";
import { nextEvent, openChannel } from "./support/sockets";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const { db } = world.ctx;
const admin = await world.user("admin");
const READ = ["program:read"];
const use = (token) => token.get("/bugbounty/:role/program/list");

describe("making a token", () => {
  test("shows the secret once, keeps none of it, and is audited and mailed", async () => {
    const owner = await world.company();
    const token = await tokenOf(world, owner, READ);
    expect(token.secret).toMatch(/^ronda_pat_[0-9a-f]{48}$/);
    await ok(use(token));

    const exported = await owner.post("/user/data/export", {
      current_password: PASSWORD,
    });
    expect(exported.bytes.toString()).toContain(token._id);
    expect(exported.bytes.toString()).not.toContain(token.secret);
    expect(await dumpOf(world)).not.toContain(token.secret.slice(10));
    expect(JSON.stringify(await auditOf(owner))).toContain("API token created");
    expect(await subjectsTo(world, owner.email)).toEqual([
      expect.stringContaining("An API token was made"),
    ]);
  });

  test.each([
    ["current_password", { current_password: "Not-The-Password" }],
    ["name", { name: " " }],
    ["expires_in_days", { expires_in_days: 366 }],
    ["expires_in_days", { expires_in_days: undefined }],
    ["scopes", { scopes: [] }],
    ["scopes.0", { scopes: ["wallet:manage"] }],
    ["scopes", { scopes: ["program:read", "program:manage"] }],
    ["scopes", { scopes: ["scan:run"] }],
  ])("is refused at %s for %j", async (field, fields) => {
    expect(await invalidIn(tryToken(admin, READ, fields))).toEqual([field]);
  });

  test("is for the person, within their role", async () => {
    const member = await world.member(await world.company(), [
      "program:read",
      "scan:read",
    ]);
    // The company has no scans.
    expect((await tokensOf(member)).scopes).toEqual(READ);
    expect(await invalidIn(tryToken(member, ["finding:read"]))).toEqual([
      "scopes",
    ]);
    const acting = await world.signedIn(member.id, {
      impersonatorId: admin.id,
    });
    expect(await refusalOf(tryToken(acting, READ))).toBe("403 forbidden");
    const token = await tokenOf(world, member, READ);
    expect(await refusalOf(tryToken(token, READ))).toBe("403 not_for_tokens");
  });
});

describe("a token stops", () => {
  const ofCompany = ({ companyId }) => eq(companies.id, companyId);

  test.each([
    [
      "revoked",
      "401 invalid_token",
      ({ member, token }) => ok(member.post(`/user/token/revoke/${token._id}`)),
    ],
    [
      "its owner is removed",
      "401 invalid_token",
      ({ owner, member }) =>
        ok(owner.post(`/user/company/member/remove/${member.id}`)),
    ],
    [
      "its owner is deleted",
      "401 invalid_token",
      ({ member }) =>
        ok(member.post("/user/data/delete", { current_password: PASSWORD })),
    ],
    [
      "the company is suspended",
      "401 invalid_token",
      ({ owner }) =>
        ok(
          admin.post(`/user/internal/company/suspend/${owner.companyId}`, {
            reason: "Fraud",
          }),
        ),
    ],
    [
      "its owner is on a hold",
      "403 set_up_two_factor",
      ({ owner }) =>
        db
          .update(companies)
          .set({ isTwoFactorRequired: true })
          .where(ofCompany(owner)),
    ],
    [
      "its owner loses the permission",
      "403 forbidden",
      ({ owner }) =>
        db
          .update(companyRoles)
          .set({ grants: [grantOf("team:read")] })
          .where(eq(companyRoles.companyId, owner.companyId)),
    ],
    [
      "the password is reset",
      "401 invalid_token",
      async ({ member: { email } }) => {
        await ok(world.visitor.post("/user/auth/forgot-password", { email }));
        const token = await tokenMailedTo(world, email);
        await ok(
          world.visitor.post("/user/reset-password", {
            token,
            password: NEW_PASSWORD,
          }),
        );
      },
    ],
  ])("when %s", async (_, refusal, happen) => {
    const owner = await world.company();
    const member = await world.member(owner, READ);
    const token = await tokenOf(world, member, READ);
    await ok(use(token));
    await happen({ owner, member, token });
    expect(await refusalOf(use(token))).toBe(refusal);
  });

  test("when it expires, and is forgotten a month later", async () => {
    const owner = await world.user("guardian");
    const token = await tokenOf(world, owner, READ, { expires_in_days: 1 });
    world.wait(DAY - MINUTE);
    await ok(use(token));
    world.wait(MINUTE);
    expect(await refusalOf(use(token))).toBe("401 invalid_token");
    await tidyUp(world.ctx);
    expect((await tokensOf(owner)).token).toMatchObject([{ is_expired: true }]);
    world.wait(30 * DAY);
    await tidyUp(world.ctx);
    expect((await tokensOf(await world.signedIn(owner.id))).token).toEqual([]);
  });
});

test("its last use is noted every five minutes", async () => {
  const owner = await world.user("guardian");
  const token = await tokenOf(world, owner, READ);
  const lastUse = async () => (await tokensOf(owner)).token[0].last_used_at;
  const useAfter = async (seconds) => {
    world.wait(seconds);
    await ok(use(token));
    return lastUse();
  };
  expect(await lastUse()).toBeNull();
  const first = await useAfter(0);
  expect(await useAfter(4 * MINUTE)).toBe(first);
  expect((await useAfter(MINUTE)) > first).toBe(true);
});

test("those who manage security see and revoke their own members' tokens", async () => {
  const [owner, rival] = [await world.company(), await world.company()];
  const member = await world.member(owner, ["*:*"]);
  const token = await tokenOf(world, member, READ);
  const list = (client) => client.get("/user/company/token/list");
  const revoke = (client) =>
    client.post(`/user/company/token/revoke/${token._id}`);

  expect((await ok(list(owner))).token).toMatchObject([
    { _id: token._id, owner: { _id: member.id } },
  ]);
  expect((await ok(list(rival))).count).toBe(0);
  expect((await list(member)).status).toBe(403);
  expect((await revoke(rival)).status).toBe(404);
  await ok(revoke(owner));
  expect((await use(token)).status).toBe(401);
  expect((await subjectsTo(world, member.email)).join()).toContain(
    "Your company revoked",
  );
});

test("bad tokens are slowed down, and good ones from the same address are not", async () => {
  world.wait(HOUR);
  const owner = await world.user("guardian");
  const good = await tokenOf(world, owner, READ);
  const bad = clientOf(world.app, owner.actor, () => good.secret.slice(0, -1));
  for (let tried = 0; tried < 100; tried++)
    expect((await use(bad)).status).toBe(401);
  expect(await refusalOf(use(bad))).toBe("429 too_fast");
  await ok(use(good));
});

test("a token opens no socket", async () => {
  const { secret } = await tokenOf(world, await world.user("guardian"), READ);
  const url = await world.app.listen({ host: "127.0.0.1", port: 0 });
  const socket = openChannel(url, { token: secret });
  expect((await nextEvent(socket, "connect_error")).message).toMatch(/sign/i);
});
