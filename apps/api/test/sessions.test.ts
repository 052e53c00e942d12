import { eq } from "drizzle-orm";
import { decodeJwt, UnsecuredJWT } from "jose";
import { users } from "../src/modules/accounts/accounts.table";
import { fieldsOf, ok } from "./support/client";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const { visitor } = world;
const { email, id } = await world.user("guardian");

const signIn = (body = {}, headers?) =>
  visitor.post(
    "/user/auth/sign-in",
    { email, password: PASSWORD, ...body },
    headers,
  );
const refresh = (token) =>
  visitor.post("/user/auth/refresh-token", `token=${token}`, {
    "content-type": "application/x-www-form-urlencoded",
  });
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const statusWith = async (token) =>
  (await visitor.get("/user/auth/me", bearer(token))).status;

test("signing in gives tokens of 30 minutes and 7 days", async () => {
  const tokens = await ok(signIn({ email: `  ${email.toUpperCase()} ` }));
  const lifetimes = [tokens.access_token, tokens.refresh_token]
    .map(decodeJwt)
    .map(({ exp, iat }) => exp - iat);
  expect(lifetimes).toEqual([1800, 604_800]);
  expect(
    await ok(visitor.get("/user/auth/me", bearer(tokens.access_token))),
  ).toMatchObject({
    _id: id,
    role: "guardian",
    email,
  });
});

test("passwords are kept as Argon2id", async () => {
  const [user] = await world.ctx.db
    .select()
    .from(users)
    .where(eq(users.id, id));
  expect(user.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});

test("a wrong password and an unknown address get the same answer", async () => {
  const wrong = await signIn({ password: "wrong\0" });
  const unknown = await signIn({ email: "nobody@ronda.test" });
  expect(wrong.status).toBe(401);
  expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
});

test("errors name their fields, in the caller's language", async () => {
  const bad = { email: "a\0@b", password: "" };
  const english = await signIn(bad);
  expect([english.status, fieldsOf(english)]).toEqual([
    422,
    ["email", "password"],
  ]);
  for (const headers of [
    { "accept-language": "fr, id-ID;q=0.9" },
    { cookie: "lang_key=id", "accept-language": "en-US,en" },
    { cookie: "lang_key=en", "accept-language": "id" },
  ]) {
    expect((await signIn(bad, headers)).body.errors[1].message).toBe(
      "Kolom ini wajib diisi.",
    );
  }
});

test("each token lapses at the end of its lifetime", async () => {
  const tokens = await ok(signIn());
  world.wait(1790);
  expect(await statusWith(tokens.access_token)).toBe(200);
  world.wait(11);
  expect(await statusWith(tokens.access_token)).toBe(401);
  const renewed = await ok(refresh(tokens.refresh_token));
  expect(await statusWith(renewed.access_token)).toBe(200);
  world.wait(604_801);
  expect((await refresh(renewed.refresh_token)).status).toBe(401);
});

test("a token is good only for its own purpose, and only if we signed it", async () => {
  const tokens = await ok(signIn());
  expect(await statusWith(tokens.refresh_token)).toBe(401);
  expect((await refresh(tokens.access_token)).status).toBe(401);
  expect(
    await statusWith(new UnsecuredJWT(decodeJwt(tokens.access_token)).encode()),
  ).toBe(401);
  expect(await statusWith("a.b.c")).toBe(401);
});

describe("a refresh token used twice", () => {
  test("gets the same successor for 30 seconds", async () => {
    const { refresh_token } = await ok(signIn());
    const answers = await Promise.all(
      [1, 2, 3].map(() => ok(refresh(refresh_token))),
    );
    world.wait(20);
    answers.push(await ok(refresh(refresh_token)));
    const successors = new Set(answers.map((answer) => answer.refresh_token));
    expect(successors.size).toBe(1);
    expect(successors.has(refresh_token)).toBe(false);
  });

  test("ends the session after that", async () => {
    const [first, elsewhere] = [await ok(signIn()), await ok(signIn())];
    const second = await ok(refresh(first.refresh_token));
    world.wait(31);
    expect((await refresh(first.refresh_token)).status).toBe(401);
    expect((await refresh(second.refresh_token)).status).toBe(401);
    expect(await statusWith(second.access_token)).toBe(401);
    expect(await statusWith(elsewhere.access_token)).toBe(200);
  });

  test("ends the session at once if its successor has been used", async () => {
    const first = await ok(signIn());
    const second = await ok(refresh(first.refresh_token));
    const third = await ok(refresh(second.refresh_token));
    expect((await refresh(first.refresh_token)).status).toBe(401);
    expect(await statusWith(third.access_token)).toBe(401);
  });
});

test("a refresh by cookie keeps the refresh token from scripts", async () => {
  const [cookie] = (await signIn()).cookies;
  expect(cookie).toMatchObject({
    name: "auth.refresh_token",
    httpOnly: true,
    sameSite: "Strict",
  });
  const answer = await visitor.post("/user/auth/refresh-token", undefined, {
    cookie: `${cookie.name}=${cookie.value}`,
  });
  expect(Object.keys(answer.data)).toEqual(["access_token", "expires_in"]);
  expect(answer.cookies[0].value).not.toBe(cookie.value);
});

test.each([
  ["access token", (tokens) => [undefined, bearer(tokens.access_token)]],
  ["refresh token", (tokens) => [{ token: tokens.refresh_token }]],
  [
    "cookie",
    (tokens) => [
      undefined,
      { cookie: `auth.refresh_token=${tokens.refresh_token}` },
    ],
  ],
])("signing out by %s ends the session at once", async (_, requestOf) => {
  const tokens = await ok(signIn());
  await ok(visitor.post("/user/auth/logout", ...requestOf(tokens)));
  expect(await statusWith(tokens.access_token)).toBe(401);
  expect((await refresh(tokens.refresh_token)).status).toBe(401);
});

test("another site's form cannot sign anyone in", async () => {
  const answer = await visitor.post(
    "/user/auth/sign-in",
    `email=${email}&password=${PASSWORD}`,
    {
      "content-type": "application/x-www-form-urlencoded",
    },
  );
  expect(answer.status).toBe(400);
});

describe("repeated failures", () => {
  const attempt = (email, password, remoteAddress = "192.0.2.1") =>
    world.app.inject({
      method: "POST",
      url: "/api/user/auth/sign-in",
      payload: { email, password },
      remoteAddress,
    });
  async function fail(times, email, addressOf = () => undefined) {
    for (let count = 0; count < times; count++) {
      expect((await attempt(email, "wrong", addressOf(count))).statusCode).toBe(
        401,
      );
    }
  }

  test("bring a wait that doubles, even for the right password", async () => {
    const { email } = await world.user("guardian");
    await fail(5, email);
    const first = await attempt(email, PASSWORD);
    expect(first.statusCode).toBe(429);
    expect(first.headers["retry-after"]).toBe("5");

    world.wait(5);
    await fail(1, email);
    world.wait(5);
    expect((await attempt(email, PASSWORD)).statusCode).toBe(429);
    world.wait(5);
    expect((await attempt(email, PASSWORD)).statusCode).toBe(200);
    await fail(5, email);
  });

  test("do not keep the owner out at another address", async () => {
    const { email } = await world.user("guardian");
    await fail(5, email);
    expect((await attempt(email, PASSWORD, "192.0.2.2")).statusCode).toBe(200);
  });

  test("are counted across addresses, whether or not the account exists", async () => {
    await fail(30, "spread@ronda.test", (count) => `198.51.100.${count}`);
    expect((await attempt("spread@ronda.test", "wrong")).statusCode).toBe(429);
  });

  test("sent at once get no more answers than one by one", async () => {
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => attempt("burst@ronda.test", "wrong")),
    );
    expect(answers.filter(({ statusCode }) => statusCode === 401)).toHaveLength(
      5,
    );
  });
});
