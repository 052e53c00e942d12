import { findUser } from "../src/modules/accounts/account-records";
import { startSession } from "../src/modules/sessions/start-session";
import {
  auditOf,
  codeOf,
  colleagueOf,
  dumpOf,
  isSignedIn,
  meOf,
  NEW_PASSWORD,
  signIn,
  subjectsTo,
  tokenMailedTo,
  turnOnTwoFactor,
} from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();

const call = (client, step, body = {}) =>
  client.post(`/user/security/two-factor/${step}`, {
    current_password: PASSWORD,
    ...body,
  });
const signInWith = (user, code) => signIn(world, user, { code });

test("it is in force only once a code proves the app, and ends other sessions", async () => {
  const user = await world.user("guardian");
  expect(
    await invalidIn(call(user, "begin", { current_password: "wrong" })),
  ).toEqual(["current_password"]);
  const { secret, uri } = await ok(call(user, "begin"));
  expect(Object.fromEntries(new URL(uri).searchParams)).toEqual({
    issuer: "Ronda",
    secret,
    algorithm: "SHA1",
    digits: "6",
    period: "30",
  });
  const elsewhere = await world.holderOf(signIn(world, user));
  expect(
    await invalidIn(call(user, "enable", { code: codeOf(world, secret, 300) })),
  ).toEqual(["code"]);

  const { recovery_codes } = await ok(
    call(user, "enable", { code: codeOf(world, secret) }),
  );
  expect(new Set(recovery_codes).size).toBe(10);
  expect(await isSignedIn(elsewhere)).toBe(false);
  expect(await refusalOf(call(user, "begin"))).toBe("409 two_factor_on");
  const dump = await dumpOf(world);
  for (const text of [
    secret,
    recovery_codes[0],
    recovery_codes[0].replaceAll("-", ""),
  ])
    expect(dump).not.toContain(text);
});

test("signing in takes the password and a code, which works once", async () => {
  const user = await world.user("guardian");
  const { secret } = await turnOnTwoFactor(world, user);
  const asked = await signIn(world, user);
  expect([asked.status, asked.body.code, asked.cookies]).toEqual([
    401,
    "second_factor_required",
    [],
  ]);
  const code = codeOf(world, secret);
  expect(
    await refusalOf(signIn(world, user, { code, password: "wrong" })),
  ).toBe("401 wrong_credentials");
  await ok(signInWith(user, ` ${code.slice(0, 3)} ${code.slice(3)} `));
  expect(await refusalOf(signInWith(user, code))).toBe("401 wrong_code");
});

test("a sign-in that was checked just before it came on gets no session", async () => {
  const user = await world.user("guardian");
  const checked = await findUser(world.ctx, user.id);
  await turnOnTwoFactor(world, user);
  const visitor = { ip: "127.0.0.1", userAgent: "", language: "en" };
  await expect(
    startSession(world.ctx, checked, visitor, "password"),
  ).rejects.toMatchObject({ status: 401 });
});

test.each([
  [-90, 401],
  [-30, 200],
  [30, 200],
  [90, 401],
])("a clock %i s out gets %i", async (drift, status) => {
  const user = await world.user("guardian");
  const { secret } = await turnOnTwoFactor(world, user);
  // To the middle of a later step.
  world.wait(165 - ((world.ctx.now() / 1000) % 30));
  expect((await signInWith(user, codeOf(world, secret, drift))).status).toBe(
    status,
  );
});

test("five wrong codes bring a wait, although the password is right", async () => {
  const user = await world.user("guardian");
  const { secret } = await turnOnTwoFactor(world, user);
  for (let guess = 0; guess < 5; guess++)
    expect((await signInWith(user, "12345")).status).toBe(401);
  expect((await signInWith(user, codeOf(world, secret))).status).toBe(429);
});

test("a recovery code works once, as typed, until the set is replaced", async () => {
  const user = await world.user("guardian");
  const {
    secret,
    recoveryCodes: [first, second],
  } = await turnOnTwoFactor(world, user);
  await ok(signInWith(user, first.toLowerCase().replaceAll("-", " ")));
  expect((await signInWith(user, first)).status).toBe(401);
  expect(
    (await ok(user.get("/user/security/detail"))).two_factor
      .recovery_codes_left,
  ).toBe(9);
  expect(await subjectsTo(world, user.email)).toContain(
    "One of your recovery codes was used",
  );

  const { recovery_codes } = await ok(
    call(user, "recovery-codes", { code: codeOf(world, secret) }),
  );
  expect((await signInWith(user, second)).status).toBe(401);
  await ok(signInWith(user, recovery_codes[0]));
});

test("a reset of the password leaves it on; both factors turn it off", async () => {
  const user = await world.user("guardian");
  const { secret } = await turnOnTwoFactor(world, user);
  await ok(
    world.visitor.post("/user/auth/forgot-password", { email: user.email }),
  );
  await ok(
    user.post("/user/auth/reset-password", {
      token: await tokenMailedTo(world, user.email),
      password: NEW_PASSWORD,
    }),
  );
  const withNew = () => signIn(world, user, { password: NEW_PASSWORD });
  expect(await refusalOf(withNew())).toBe("401 second_factor_required");

  const disable = (code) =>
    call(user, "disable", { current_password: NEW_PASSWORD, code });
  expect(await invalidIn(disable("12345"))).toEqual(["code"]);
  await ok(disable(codeOf(world, secret)));
  await ok(withNew());
});

test("a company can require it, which holds its members until they have it", async () => {
  const owner = await world.company();
  const viewer = await colleagueOf(world, owner, "Viewer");
  const require = () =>
    owner.post("/user/company/security/update", {
      is_two_factor_required: true,
    });
  expect(await invalidIn(require())).toEqual(["is_two_factor_required"]);
  await turnOnTwoFactor(world, owner);
  await ok(require());

  const programs = () => viewer.get("/bugbounty/company/program/list");
  expect(await refusalOf(programs())).toBe("403 set_up_two_factor");
  const lacking = await ok(
    owner.get("/user/company/member/list?q=has_two_factor=false"),
  );
  expect(lacking.member).toMatchObject([{ _id: viewer.id }]);
  expect((await meOf(viewer)).hold).toBe("set_up_two_factor");
  expect((await meOf(await world.company())).hold).toBeNull();
  const { secret } = await turnOnTwoFactor(world, viewer);
  await ok(programs());
  expect(
    await refusalOf(call(viewer, "disable", { code: codeOf(world, secret) })),
  ).toBe("409 two_factor_required");
});

test("staff restore a lost one with a reason, on the record", async () => {
  const [user, admin, superadmin] = [
    await world.company(),
    await world.user("admin"),
    await world.user("superadmin"),
  ];
  for (const client of [user, admin, superadmin])
    await turnOnTwoFactor(world, client);
  const reset = ({ id }, reason = "Checked by phone") =>
    admin.post(`/user/internal/account/reset-two-factor/${id}`, { reason });
  expect(await invalidIn(reset(user, " "))).toEqual(["reason"]);
  expect([
    (await reset(admin)).status,
    (await reset(superadmin)).status,
  ]).toEqual([403, 403]);

  await ok(reset(user));
  expect(await isSignedIn(user)).toBe(false);
  await ok(signIn(world, user));
  expect(await auditOf(admin, "action=user.two_factor_reset")).toMatchObject([
    {
      actor: { _id: admin.id },
      subject: { _id: user.id },
      facts: [{ value: "Checked by phone" }],
    },
  ]);
  expect(await subjectsTo(world, user.email)).toContain(
    "Staff removed your second factor",
  );
});

test("the operator can require it of staff", async () => {
  const [admin, finance] = [
    await world.user("admin"),
    await world.user("finance"),
  ];
  const require = () =>
    admin.post("/reference/internal/setting/update", {
      is_staff_two_factor_required: true,
    });
  expect((await require()).status).toBe(422);
  await turnOnTwoFactor(world, admin);
  await ok(require());
  expect(await refusalOf(finance.get("/user/internal/company/list"))).toBe(
    "403 set_up_two_factor",
  );
  expect((await meOf(await world.user("guardian"))).hold).toBeNull();
});
