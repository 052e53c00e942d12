import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { once } from "node:events";
import { createServer } from "node:http";
import {
  codeOf,
  isSignedIn,
  meOf,
  NEW_PASSWORD,
  signIn,
  subjectsTo,
  tokenMailedTo,
  turnOnTwoFactor,
} from "./support/accounts";
import { ok, refusalOf } from "./support/client";
import { createWorld, PASSWORD } from "./support/world";

const CLIENT_ID = "1-ronda.apps.googleusercontent.com";
const [google, forger] = [
  await generateKeyPair("RS256"),
  await generateKeyPair("RS256"),
];
const keys = [{ ...(await exportJWK(google.publicKey)), kid: "k1" }];

let isDown = true;
const keyServer = createServer((_, response) =>
  response
    .writeHead(isDown ? 500 : 200, { connection: "close" })
    .end(JSON.stringify({ keys })),
).listen(0, "127.0.0.1");
await once(keyServer, "listening");
afterAll(() => keyServer.close());

const world = await createWorld({
  RONDA_GOOGLE_CLIENT_ID: CLIENT_ID,
  RONDA_GOOGLE_KEYS_URL: `http://127.0.0.1:${keyServer.address().port}/certs`,
});

const seconds = () => Math.floor(world.ctx.now() / 1000);
function claimsOf(changes = {}) {
  const sub = crypto.randomUUID();
  return {
    iss: "https://accounts.google.com",
    aud: CLIENT_ID,
    exp: seconds() + 3600,
    sub,
    email: `${sub}@gmail.com`,
    email_verified: true,
    name: "Wulan Sari",
    ...changes,
  };
}
const signed = (claims, key = google.privateKey) =>
  new SignJWT(claims)
    .setJti(crypto.randomUUID())
    .setProtectedHeader({ alg: "RS256", kid: "k1" })
    .sign(key);
const present = async (token, more = {}) =>
  world.visitor.post("/user/auth/sign-in-by-google", {
    token: await token,
    ...more,
  });

test("when Google's keys cannot be had, it says so, and recovers", async () => {
  expect(await refusalOf(present(signed(claimsOf())))).toBe(
    "503 google_unreachable",
  );
  isDown = false;
  await ok(present(signed(claimsOf())));
});

test("a newcomer becomes a verified guest, known from then on by Google's id", async () => {
  const claims = claimsOf({ nonce: "n1" });
  const first = await world.holderOf(present(signed(claims), { nonce: "n1" }));
  expect(first.me).toMatchObject({
    role: "guest",
    full_name: "Wulan Sari",
    is_email_verified: true,
    has_password: false,
  });
  const moved = {
    ...claims,
    email: "moved@gmail.com",
    iss: "accounts.google.com",
  };
  expect((await world.holderOf(present(signed(moved)))).id).toBe(first.id);
  expect((await ok(world.visitor.get("/config"))).google_client_id).toBe(
    CLIENT_ID,
  );
});

test.each([
  ["another's signature", () => signed(claimsOf(), forger.privateKey)],
  ["no signature", () => new UnsecuredJWT(claimsOf()).encode()],
  ["another issuer", () => signed(claimsOf({ iss: "https://issuer.example" }))],
  ["another audience", () => signed(claimsOf({ aud: `2${CLIENT_ID}` }))],
  ["a past expiry", () => signed(claimsOf({ exp: seconds() - 1 }))],
  ["no expiry", () => signed(claimsOf({ exp: undefined }))],
  ["an unverified address", () => signed(claimsOf({ email_verified: false }))],
  ["no address", () => signed(claimsOf({ email: undefined }))],
  ["another nonce", () => signed(claimsOf({ nonce: "theirs" }))],
  ["no shape", () => "garbage"],
])("a token with %s is refused", async (name, token) => {
  const more = name.includes("nonce") ? { nonce: "ours" } : {};
  expect(await refusalOf(present(token(), more))).toBe("401 google_refused");
});

test("a guardian's Gmail address is linked, after their second factor", async () => {
  const guardian = await world.user("guardian", { email: "lama@gmail.com" });
  const { secret } = await turnOnTwoFactor(world, guardian);
  const token = signed(claimsOf({ email: "Lama@gmail.com" }));
  const isLinked = async () =>
    (await ok(guardian.get("/user/security/detail"))).is_google_linked;
  expect(await refusalOf(present(token))).toBe("401 second_factor_required");
  expect(await isLinked()).toBe(false);
  expect(
    (await world.holderOf(present(token, { code: codeOf(world, secret) }))).id,
  ).toBe(guardian.id);
  expect(await isLinked()).toBe(true);
  expect(await subjectsTo(world, guardian.email)).toContain(
    "Your account can now be opened with Google",
  );
});

test("Google opens no company or staff account, nor an address that it does not host", async () => {
  for (const [{ email }, hd] of [
    [await world.company(), "ronda.test"],
    [await world.user("admin"), "ronda.test"],
    [await world.user("guardian"), undefined],
  ]) {
    expect(await refusalOf(present(signed(claimsOf({ email, hd }))))).toBe(
      "409 use_password",
    );
  }
});

test("someone else's unverified claim to the address is discarded", async () => {
  const claims = claimsOf();
  const squatter = await world.holderOf(
    world.visitor.post("/user/auth/register/guardian", {
      email: claims.email,
      full_name: "Squatter",
      password: PASSWORD,
    }),
  );
  expect((await world.holderOf(present(signed(claims)))).id).not.toBe(
    squatter.id,
  );
  expect(await isSignedIn(squatter)).toBe(false);
  expect((await signIn(world, claims)).status).toBe(401);
});

test("a first password can be set only just after signing in", async () => {
  const claims = claimsOf();
  const setPassword = (client) =>
    client.post("/user/auth/change-password", { password: NEW_PASSWORD });
  const stale = await world.holderOf(present(signed(claims)));
  world.wait(601);
  expect(await refusalOf(setPassword(stale))).toBe("403 sign_in_again");

  const fresh = await world.holderOf(present(signed(claims)));
  await ok(setPassword(fresh));
  expect((await meOf(fresh)).has_password).toBe(true);
  await ok(signIn(world, claims, { password: NEW_PASSWORD }));
  expect((await setPassword(fresh)).status).toBe(422);
});

test("a token signs in once", async () => {
  const token = await signed(claimsOf());
  await ok(present(token));
  expect(await refusalOf(present(token))).toBe("401 google_refused");
});

test("a reset shuts out a Google account that once held the address", async () => {
  const claims = claimsOf({ email: "reassigned@ronda.test" });
  await ok(present(signed(claims)));
  await ok(
    world.visitor.post("/user/auth/forgot-password", { email: claims.email }),
  );
  const token = await tokenMailedTo(world, claims.email);
  await ok(
    world.visitor.post("/user/auth/reset-password", {
      token,
      password: PASSWORD,
    }),
  );
  expect(await refusalOf(present(signed(claims)))).toBe("409 use_password");
});
