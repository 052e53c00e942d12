import {
  acceptInvitation,
  inviteTo,
  isSignedIn,
  linkOf,
  meOf,
  NEW_PASSWORD,
  newAddress,
  signIn,
  subjectsTo,
  tokenMailedTo,
} from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const { visitor } = world;

// Each test starts a new hour of the rate limits.
beforeEach(() => void world.wait(3600));

const forgot = (email) => visitor.post("/user/auth/forgot-password", { email });
async function resetTokenOf({ email }) {
  await ok(forgot(email));
  return tokenMailedTo(world, email);
}
const reset = (token, password = NEW_PASSWORD, client = visitor) =>
  client.post("/user/reset-password", { token, password });
const change = (client, current_password, password = NEW_PASSWORD) =>
  client.post("/user/change-password", { current_password, password });
const askToMove = (client, email, current_password = PASSWORD) =>
  client.post("/user/auth/change-email", { email, current_password });
const confirm = (token, password = PASSWORD) =>
  visitor.post("/user/confirmation", { token, password });
const securityOf = (client) => ok(client.get("/user/security/detail"));

describe("a forgotten password", () => {
  test("gets the same answer for any address, and mail only for an account", async () => {
    const [{ email }, unknown] = [await world.user("guardian"), newAddress()];
    const answers = [
      await forgot(` ${email.toUpperCase()} `),
      await forgot(unknown),
    ];
    expect(answers.map(({ status, body }) => [status, body])).toEqual([
      [200, { data: {} }],
      [200, { data: {} }],
    ]);
    expect(await subjectsTo(world, email)).toEqual(["Reset your password"]);
    expect(await subjectsTo(world, unknown)).toEqual([]);
  });

  test("is reset once, which ends every other session and link", async () => {
    const here = await world.user("guardian");
    const elsewhere = await world.signedIn(here.id);
    const [older, token] = [await resetTokenOf(here), await resetTokenOf(here)];
    expect(await invalidIn(reset(token, "Qwerty12345"))).toEqual(["password"]);
    await ok(reset(token, NEW_PASSWORD, here));

    expect([await isSignedIn(here), await isSignedIn(elsewhere)]).toEqual([
      true,
      false,
    ]);
    expect((await signIn(world, here)).status).toBe(401);
    await ok(signIn(world, here, { password: NEW_PASSWORD }));
    expect(await refusalOf(reset(token))).toBe("409 link_used");
    expect(await refusalOf(reset(older))).toBe("409 link_expired");
    expect((await subjectsTo(world, here.email)).at(-1)).toBe(
      "Your password was changed",
    );
  });

  test("has an hour, after which the link offers a new one", async () => {
    const user = await world.user("finance");
    const token = await resetTokenOf(user);
    world.wait(3600);
    expect(await refusalOf(reset(token))).toBe("409 link_expired");
    await ok(visitor.post("/user/auth/link/renew", { token }));
    await ok(reset(await tokenMailedTo(world, user.email)));
  });

  test("withdraws the invitations that a thief may have sent", async () => {
    const [owner, thief] = [await world.company(), newAddress()];
    await ok(inviteTo(owner, "Owner", thief));
    await ok(reset(await resetTokenOf(owner)));
    const token = await tokenMailedTo(world, thief);
    expect((await acceptInvitation(world, token)).status).toBe(404);
  });

  test("does not hand over an unverified claim, which may be a stranger's", async () => {
    const email = newAddress();
    await ok(
      visitor.post("/user/auth/register/guardian", {
        email,
        full_name: "Who",
        password: PASSWORD,
      }),
    );
    await ok(forgot(email));
    expect((await world.mailTo(email)).at(-1)).toMatchObject({
      subject: "Your registration is not finished",
      link: expect.stringMatching(/\/login$/),
    });
  });

  test("cannot be reset by a link of another kind", async () => {
    const [user, email] = [await world.user("guardian"), newAddress()];
    await ok(askToMove(user, email));
    expect(await refusalOf(reset(await tokenMailedTo(world, email)))).toBe(
      "404 not_found",
    );
  });

  test("mails one address five times an hour, and answers one caller thirty times", async () => {
    const { email } = await world.user("guardian");
    for (let count = 0; count < 30; count++) await ok(forgot(email));
    const refused = await forgot(email);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(3000);
    expect(await world.mailTo(email)).toHaveLength(5);
    await ok(reset(await tokenMailedTo(world, email)));
  });
});

describe("changing the password", () => {
  test("takes the current one, and ends other sessions", async () => {
    const here = await world.user("guardian");
    const elsewhere = await world.signedIn(here.id);
    expect(await invalidIn(change(here, undefined))).toEqual([
      "current_password",
    ]);
    expect(await invalidIn(change(here, "wrong"))).toEqual([
      "current_password",
    ]);
    expect(await invalidIn(change(here, PASSWORD, "Sayang2024"))).toEqual([
      "password",
    ]);
    await ok(change(here, PASSWORD));
    expect([await isSignedIn(here), await isSignedIn(elsewhere)]).toEqual([
      true,
      false,
    ]);
    await ok(signIn(world, here, { password: NEW_PASSWORD }));
  });

  test("is no way to guess it", async () => {
    const user = await world.user("guardian");
    for (let guess = 0; guess < 5; guess++)
      await invalidIn(change(user, "wrong"));
    expect((await change(user, PASSWORD)).status).toBe(429);
  });
});

describe("changing the address", () => {
  test("applies once the new one confirms, and tells the old one", async () => {
    const [user, email] = [await world.user("guardian"), newAddress()];
    const oldReset = await resetTokenOf(user);
    expect(await invalidIn(askToMove(user, email, "wrong"))).toEqual([
      "current_password",
    ]);
    await ok(askToMove(user, email.toUpperCase()));
    expect((await securityOf(user)).pending_email).toBe(email);
    expect((await meOf(user)).email).toBe(user.email);

    const token = await tokenMailedTo(world, email);
    expect(await refusalOf(confirm(token, ""))).toBe("401 password_required");
    expect(await ok(confirm(token))).toEqual({});
    expect((await meOf(user)).email).toBe(email);
    expect((await securityOf(user)).pending_email).toBeNull();
    expect((await subjectsTo(world, user.email)).at(-1)).toBe(
      "Your account now uses another e-mail address",
    );
    expect(await linkOf(world, oldReset)).toMatchObject({
      state: "expired",
      can_renew: false,
    });
    expect(
      (await visitor.post("/user/auth/link/renew", { token: oldReset })).status,
    ).toBe(409);
  });

  test("does not tell whether the new one has an account", async () => {
    const [user, other] = [await world.user("guardian"), await world.company()];
    await ok(askToMove(user, other.email));
    expect((await securityOf(user)).pending_email).toBe(other.email);
    expect(
      await refusalOf(confirm(await tokenMailedTo(world, other.email))),
    ).toBe("409 link_taken");
  });

  test("is undone by a reset, if whoever asked had stolen the password", async () => {
    const [user, thief] = [await world.user("guardian"), newAddress()];
    await ok(askToMove(user, thief));
    await ok(reset(await resetTokenOf(user)));
    const token = await tokenMailedTo(world, thief);
    expect(await refusalOf(confirm(token))).toBe("409 link_expired");
    expect((await linkOf(world, token)).can_renew).toBe(false);
  });
});

test("devices are listed by name, and can be ended by their owner alone", async () => {
  const laptop = await world.user("guardian");
  const body = { email: laptop.email, password: PASSWORD };
  const agent =
    "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";
  const phone = await world.holderOf(
    visitor.post("/user/auth/sign-in", body, { "user-agent": agent }),
  );
  const tablet = await world.signedIn(laptop.id);

  const { device } = await securityOf(phone);
  const current = device.filter(({ is_current }) => is_current);
  expect(device).toHaveLength(3);
  expect(current).toMatchObject([
    { browser: "Chrome", system: "Android", is_mobile: true, ip: "127.0.0.1" },
  ]);

  const end = (client) =>
    client.post(`/user/security/device/end/${current[0]._id}`);
  expect((await end(await world.user("guardian"))).status).toBe(404);
  await ok(end(laptop));
  expect([await isSignedIn(phone), await isSignedIn(tablet)]).toEqual([
    false,
    true,
  ]);
  await ok(laptop.post("/user/security/device/end-others"));
  expect([await isSignedIn(laptop), await isSignedIn(tablet)]).toEqual([
    true,
    false,
  ]);
});

test("signing in to one's own claim does not clear guesses at the account", async () => {
  const { email } = await world.user("guardian");
  await ok(
    visitor.post("/user/auth/register/guardian", {
      email,
      full_name: "Guesser",
      password: NEW_PASSWORD,
    }),
  );
  const attempt = async (password) =>
    (await signIn(world, { email }, { password })).status;
  const statuses = [];
  for (const password of ["a", "b", "c", "d", NEW_PASSWORD, "e", "f"])
    statuses.push(await attempt(password));
  expect(statuses).toEqual([401, 401, 401, 401, 200, 401, 429]);
});
