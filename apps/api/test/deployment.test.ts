import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { createApp } from "../src/app";
import { createAdmin } from "../src/commands/create-admin";
import { startSession } from "../src/modules/sessions/start-session";
import { signInFailures } from "../src/modules/sessions/sessions.table";
import { findUser } from "../src/modules/accounts/account-records";
import { readConfig } from "../src/platform/config";
import {
  acceptInvitation,
  codeOf,
  inviteTo,
  isSignedIn,
  linkOf,
  NEW_PASSWORD,
  newAddress,
  signIn,
  tokenMailedTo,
  turnOnTwoFactor,
} from "./support/accounts";
import { tokenOf } from "./support/api-tokens";
import { clientOf, ok, refusalOf } from "./support/client";
import { castOf, findingAt } from "./support/findings";
import { connectAs, nextEvent, openChannel } from "./support/sockets";
import { createWorld } from "./support/world";

const COMPANY = "https://company.ronda.example";
const GUARDIAN = "https://guardian.ronda.example";
const OFFICE = "https://office.ronda.example";

const office = await createWorld({
  RONDA_PUBLIC_URL: "https://ronda.example",
  RONDA_COMPANY_URL: COMPANY,
  RONDA_GUARDIAN_URL: GUARDIAN,
  RONDA_OFFICE_URL: OFFICE,
});

const SCRIPT = "console.log('a script')";
const portalsFolder = await mkdtemp(join(tmpdir(), "ronda-portals-"));
for (const [name, content] of Object.entries({
  "shell/index.html": "<html></html>",
  "shell/config.json": JSON.stringify({
    api: "/api",
    remotes: { guardian: { url: "/g" }, internal: { url: "/i" } },
  }),
  "shell/static/a.js": SCRIPT,
  "shell/static/a.js.br": brotliCompressSync(SCRIPT),
  "shell/static/a.js.gz": gzipSync(SCRIPT),
  "company/remote-entry.js": SCRIPT,
  "guardian/remote-entry.js": SCRIPT,
  "internal/remote-entry.js": SCRIPT,
})) {
  await mkdir(dirname(join(portalsFolder, name)), { recursive: true });
  await writeFile(join(portalsFolder, name), content);
}

// A second API, with the same database and keys.
const config = readConfig({ ...office.settings, RONDA_STAFF_ACCESS: "off" });
const ctx = { ...office.ctx, config };
const app = await createApp(ctx, { portalsFolder });
const url = await app.listen({ host: "127.0.0.1", port: 0 });
const open = { visitor: clientOf(app, null, null) };
const atPublicApi = ({ actor, token }) => clientOf(app, actor, token);
afterAll(() => app.close().then(() => rm(portalsFolder, { recursive: true })));

const forgotAt = ({ visitor }, { email }) =>
  ok(visitor.post("/user/auth/forgot-password", { email }));

describe("an API that refuses staff", () => {
  test.each(["superadmin", "admin", "finance"])(
    "answers the right password of %s as it does a wrong one",
    async (role) => {
      const staff = await office.user(role);
      const seen = async (answer) => {
        const { status, body, cookies } = await answer;
        return { status, body, cookies };
      };
      const wrong = await seen(
        signIn(open, await office.user("guardian"), { password: NEW_PASSWORD }),
      );
      expect(wrong.body.code).toBe("wrong_credentials");
      expect(await seen(signIn(open, staff))).toEqual(wrong);
      expect((await signIn(office, staff)).status).toBe(200);
    },
  );

  test("neither asks for a second factor nor spends its code", async () => {
    const admin = await office.user("admin");
    const code = codeOf(office, (await turnOnTwoFactor(office, admin)).secret);
    for (const more of [{}, { code }]) {
      expect(await refusalOf(signIn(open, admin, more))).toBe(
        "401 wrong_credentials",
      );
    }
    expect((await signIn(office, admin, { code })).status).toBe(200);
  });

  test("throttles staff's addresses like any other, and keeps nobody out of the back-office", async () => {
    const admin = await office.user("admin");
    const tries = async (who) => {
      const statuses = [];
      for (let n = 0; n < 7; n++)
        statuses.push((await signIn(open, who)).status);
      return statuses;
    };
    const unknown = await tries({ email: newAddress() });
    expect(unknown).toEqual([401, 401, 401, 401, 401, 429, 429]);
    expect(await tries(admin)).toEqual(unknown);
    expect((await signIn(office, admin)).status).toBe(200);
  });

  test("counts failures by network apart too", async () => {
    const admin = await office.user("admin");
    for (let n = 0; n < 101; n++) await signIn(open, { email: newAddress() });
    expect((await signIn(open, { email: newAddress() })).status).toBe(429);
    expect((await signIn(office, admin)).status).toBe(200);
    await office.ctx.db.delete(signInFailures);
  });

  test("takes no token that the back-office's API gave to staff", async () => {
    const admin = await office.user("admin");
    const { access_token } = await ok(
      admin.post("/users/impersonate", {
        user_id: (await office.company()).id,
        reason: "They asked for help with their budget.",
      }),
    );
    const impersonator = clientOf(office.app, null, () => access_token);
    for (const client of [admin, impersonator]) {
      expect(await isSignedIn(client)).toBe(true);
      expect(await refusalOf(atPublicApi(client).get("/user/auth/me"))).toBe(
        "401 not_signed_in",
      );
      await atPublicApi(client).post("/user/auth/logout", {});
      expect(await isSignedIn(client)).toBe(true);
      const socket = openChannel(url, { token: await client.token() });
      expect((await nextEvent(socket, "connect_error")).message).toBe(
        "not_signed_in",
      );
    }

    const script = await tokenOf(office, admin, ["program:read"]);
    const programs = "/bugbounty/internal/program/list";
    expect((await script.get(programs)).status).toBe(200);
    expect((await atPublicApi(script).get(programs)).status).toBe(401);
  });

  test("does not refresh their session, and leaves it as it was", async () => {
    const { refresh_token: token } = await ok(
      signIn(office, await office.user("admin")),
    );
    const refreshAt = ({ visitor }) =>
      visitor.post("/user/auth/refresh-token", { token });
    expect((await refreshAt(open)).status).toBe(401);
    office.wait(60);
    expect((await refreshAt(office)).status).toBe(200);
  });

  test("starts no session for them, whatever proved who they are", async () => {
    const user = await findUser(ctx, (await office.user("admin")).id);
    const visitor = { ip: "192.0.2.1", userAgent: "", language: "en" };
    await expect(
      startSession(ctx, user, visitor, "link"),
    ).rejects.toMatchObject({ code: "not_signed_in" });
  });

  test("knows none of their links, which still work in the back-office", async () => {
    const admin = await office.user("admin");
    await forgotAt(open, admin);
    const token = await tokenMailedTo(office, admin.email);
    const printed = await createAdmin(office.ctx, {
      email: newAddress(),
      name: "An admin",
    });
    expect(printed).toContain(`\n${OFFICE}/welcome/`);
    const invitation = printed.split("/").at(-1);

    for (const request of [
      open.visitor.post("/user/auth/link/check", { token }),
      open.visitor.post("/user/auth/link/renew", { token }),
      open.visitor.post("/user/auth/reset-password", {
        token,
        password: NEW_PASSWORD,
      }),
      acceptInvitation(open, invitation),
    ]) {
      expect(await refusalOf(request)).toBe("404 not_found");
    }
    expect((await linkOf(office, token)).state).toBe("valid");
    expect((await acceptInvitation(office, invitation)).status).toBe(200);
  });

  test("serves companies and guardians", async () => {
    for (const user of [
      await office.company(),
      await office.user("guardian"),
    ]) {
      const { refresh_token: token } = await ok(signIn(open, user));
      await ok(open.visitor.post("/user/auth/refresh-token", { token }));
      expect(await isSignedIn(atPublicApi(user))).toBe(true);
      expect((await connectAs(url, user)).connected).toBe(true);
    }
  });

  test("serves no back-office remote, and does not name it", async () => {
    expect((await app.inject("/config.json")).json()).toEqual({
      api: "/api",
      remotes: { guardian: { url: "/g" } },
    });
    expect((await app.inject("/remotes/guardian/remote-entry.js")).body).toBe(
      SCRIPT,
    );
    for (const folder of [
      "internal",
      "%69nternal",
      "guardian/..%2finternal",
      "/internal",
    ]) {
      const { body } = await app.inject(`/remotes/${folder}/remote-entry.js`);
      expect(body).not.toContain(SCRIPT);
    }
  });
});

describe("with a host for each portal", () => {
  const hostMailedTo = async ({ email }) =>
    new URL((await office.mailTo(email)).at(-1).link).origin;

  test("a notification and a reset lead to the reader's own", async () => {
    const cast = await castOf(office);
    const readers = [cast.company, cast.guardian, cast.admin];
    const hosts = async () => {
      const found = [];
      for (const reader of readers) found.push(await hostMailedTo(reader));
      return found;
    };
    await findingAt("validate-success", cast);
    expect(await hosts()).toEqual([COMPANY, GUARDIAN, OFFICE]);
    for (const reader of readers) await forgotAt(open, reader);
    expect(await hosts()).toEqual([COMPANY, GUARDIAN, OFFICE]);
  });

  test("an invitation leads to that of the team", async () => {
    const [colleague, staff] = [
      { email: newAddress() },
      { email: newAddress() },
    ];
    await ok(inviteTo(await office.company(), "Viewer", colleague.email));
    const superadmin = await office.user("superadmin");
    await ok(
      superadmin.post("/user/internal/admin/invite", {
        ...staff,
        role: "finance",
      }),
    );
    expect(await hostMailedTo(colleague)).toBe(COMPANY);
    expect(await hostMailedTo(staff)).toBe(OFFICE);
  });

  test("pages learn the public ones, and never the back-office's", async () => {
    const urlsAt = async ({ visitor }) =>
      (await ok(visitor.get("/config"))).portal_urls;
    expect(await urlsAt(open)).toEqual({
      company: COMPANY,
      guardian: GUARDIAN,
    });
  });
});

test.each([
  ["gzip, br", "br", brotliCompressSync(SCRIPT)],
  ["gzip", "gzip", gzipSync(SCRIPT)],
  ["identity", undefined, Buffer.from(SCRIPT)],
])(
  "a browser that accepts %s gets the file that was built for it",
  async (accepted, encoding, bytes) => {
    const get = (url) =>
      app.inject({ url, headers: { "accept-encoding": accepted } });
    const { headers, rawPayload } = await get("/static/a.js");
    expect(rawPayload).toEqual(bytes);
    expect(headers["content-encoding"]).toBe(encoding);
    expect(headers).toMatchObject({
      vary: "Accept-Encoding",
      "content-type": expect.stringContaining("javascript"),
      "cache-control": expect.stringContaining("immutable"),
    });
    for (const page of ["/", "/dg/wallet", "/login?email=a.b"]) {
      expect((await get(page)).body).toBe("<html></html>");
    }
    expect((await get("/missing.js")).statusCode).toBe(404);
  },
);
