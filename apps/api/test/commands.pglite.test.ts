import { rename } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { turnOnTwoFactor } from "./support/accounts";
import { startRonda, stopRonda } from "./support/command";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld();
const lockedOut = await world.user("superadmin");
await turnOnTwoFactor(world, lockedOut);
await world.stop();

const ronda = (words, settings = {}) =>
  startRonda(words.split(" "), { ...world.settings, ...settings });

async function call({ url }, path, body?, headers = {}) {
  const response = await fetch(`${url}/api${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}
const signIn = (server, email) =>
  call(server, "/user/auth/sign-in", { email, password: PASSWORD });

test("the operator makes superadmins and restores a second factor, while mail waits for an SMTP server", async () => {
  const create = (email, RONDA_ADMIN_PASSWORD?) =>
    ronda(`create-admin --email ${email}`, { RONDA_ADMIN_PASSWORD });
  expect(await create("ops@ronda.test", "Password1")).toEqual({
    code: 1,
    output: expect.stringMatching(
      /^RONDA_ADMIN_PASSWORD is wrong\. This password is too easy/,
    ),
  });
  expect(await create(lockedOut.email)).toEqual({
    code: 1,
    output: `${lockedOut.email} already has an account.\n`,
  });
  const [, token] = /welcome\/(\w+)/.exec(
    (await create("ops@ronda.test")).output,
  );
  expect((await create("Ops@Ronda.test", PASSWORD)).code).toBe(0);
  expect((await ronda(`reset-2fa --email ${lockedOut.email}`)).code).toBe(0);

  const mute = await ronda("serve", { RONDA_SMTP_URL: "" });
  expect(mute.output()).toContain("RONDA_SMTP_URL is not set");
  expect((await call(mute, "/config")).data.demo).toBeNull();
  expect((await call(mute, "/user/auth/link/check", { token })).status).toBe(
    404,
  );
  expect((await signIn(mute, "admin@ronda.test")).status).toBe(401);
  expect((await signIn(mute, lockedOut.email)).status).toBe(200);
  const authorization = `Bearer ${(await signIn(mute, "ops@ronda.test")).data.access_token}`;
  const asAdmin = async (path) =>
    (await call(mute, path, undefined, { authorization })).data;
  expect(await asAdmin("/mail/internal/outbox/list")).toMatchObject({
    delivery: "none",
    waiting: 2,
  });
  expect(
    (await asAdmin("/audit/internal/entry/list?q=action=user.two_factor_reset"))
      .entry,
  ).toMatchObject([{ actor: null, subject: { _id: lockedOut.id } }]);
  await stopRonda(mute);

  await ronda("serve");
  while (world.smtp.mailTo(lockedOut.email).length < 2) await setTimeout(50);
  expect(
    world.smtp.mailTo(lockedOut.email).map(({ subject }) => subject),
  ).toEqual(["Two-factor was turned on", "Staff removed your second factor"]);
});

test("the demo refuses real data, whose mail it would show to anyone", async () => {
  expect(await ronda("demo")).toEqual({
    code: 1,
    output: expect.stringMatching(/^RONDA_DATA_DIR holds real data/),
  });
});

test("data whose keys are lost does not start on new ones", async () => {
  const keys = join(world.settings.RONDA_DATA_DIR, "keys.json");
  await rename(keys, `${keys}.away`);
  const result = await ronda("serve");
  await rename(`${keys}.away`, keys);
  expect(result).toEqual({
    code: 1,
    output: expect.stringMatching(/^keys\.json in RONDA_DATA_DIR/),
  });
});
