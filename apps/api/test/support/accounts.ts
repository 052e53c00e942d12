import { createHmac, randomInt, randomUUID } from "node:crypto";
import { Secret } from "otpauth";
import { ok } from "./client";
import { PASSWORD } from "./world";

export const NEW_PASSWORD = "Pos-Kamling-Nomor-Tiga";

export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

export const newAddress = () => `${randomUUID()}@ronda.test`;

export const meOf = (client) => ok(client.get("/user/auth/me"));

export const isSignedIn = async (client) =>
  (await client.get("/user/auth/me")).status === 200;

export const signIn = (world, { email }, more = {}) =>
  world.visitor.post("/user/auth/sign-in", {
    email,
    password: PASSWORD,
    ...more,
  });

/** The token of the link in the newest mail to an address. */
export async function tokenMailedTo(world, address) {
  const { link } = (await world.mailTo(address)).at(-1);
  return link.split(/[=/]/).at(-1);
}

export const subjectsTo = async (world, address) =>
  (await world.mailTo(address)).map(({ subject }) => subject);

export const linkOf = async (world, token) =>
  (await ok(world.visitor.post("/user/auth/link/check", { token }))).link;

/** RFC 6238 worked by hand, so that the server's library is not its own judge. */
export function codeOf(world, secret, secondsAhead = 0) {
  const step = Math.floor((world.ctx.now() / 1000 + secondsAhead) / 30);
  const counter = Buffer.alloc(8);
  counter.writeUInt32BE(step, 4);
  const mac = createHmac("sha1", Secret.fromBase32(secret).bytes)
    .update(counter)
    .digest();
  const number = mac.readUInt32BE(mac[19] & 0xf) & 0x7fffffff;
  return String(number % 1e6).padStart(6, "0");
}

/** Leaves the clock on a step whose code is unused. */
export async function turnOnTwoFactor(world, client) {
  const path = "/user/security/two-factor";
  const { secret } = await ok(
    client.post(`${path}/begin`, { current_password: PASSWORD }),
  );
  const { recovery_codes } = await ok(
    client.post(`${path}/enable`, { code: codeOf(world, secret) }),
  );
  world.wait(30);
  return { secret, recoveryCodes: recovery_codes };
}

export const trySubmitKyc = (guardian, fields = {}, bytes = PNG) =>
  guardian.sendFile("/user/guardian/kyc/create", bytes, "ktp.png", {
    document_type: "ktp",
    legal_name: "Siti Aminah",
    number: `0000${String(randomInt(1e12)).padStart(12, "0")}`,
    ...fields,
  });

export const submitKyc = async (...given) =>
  (await ok(trySubmitKyc(...given))).kyc;

export const decideKyc = (admin, { _id }, status, reason?) =>
  admin.post(`/user/internal/kyc/status/${_id}`, { status, reason });

export async function roleNamed(client, name) {
  const { role } = await ok(client.get("/user/company/role/list"));
  return role.find((one) => one.name === name)._id;
}

export const inviteTo = async (inviter, roleName, email) =>
  inviter.post("/user/company/member/invite", {
    email,
    role: await roleNamed(inviter, roleName),
  });

export const acceptInvitation = (world, token) =>
  world.visitor.post("/user/auth/welcome", {
    token,
    full_name: "A colleague",
    password: PASSWORD,
  });

/** Someone who joins the inviter's company by its mail. */
export async function colleagueOf(world, inviter, roleName) {
  const email = newAddress();
  await ok(inviteTo(inviter, roleName, email));
  const token = await tokenMailedTo(world, email);
  return world.signedIn(
    (await world.holderOf(acceptInvitation(world, token))).id,
  );
}

export const auditOf = async (client, q = "", headers?) =>
  (await ok(client.get(`/audit/:role/entry/list?limit=100&q=${q}`, headers)))
    .entry;

/** Every row of every table, as a dump of the database would hold it. */
export async function dumpOf({ ctx }) {
  const { rows } = await ctx.db.execute(
    "select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'pgboss')",
  );
  const dump = [];
  for (const { name } of rows) {
    dump.push((await ctx.db.execute(`select * from ${name}`)).rows);
  }
  return JSON.stringify(dump);
}
