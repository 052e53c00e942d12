import { acceptWelcome } from "@ronda/contract";
import { companyPath } from "@ronda/domain";
import { mkdir, readFile, rename, symlink, writeFile } from "node:fs/promises";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import {
  bell,
  expect,
  expectAccessible,
  heading,
  saveData,
  signIn,
  switchToIndonesian,
  test,
} from "../support";
import { PASSWORD } from "../support/accounts";
import { apiOver } from "../support/api";
import { joinAsCompany, joinAsGuardian } from "../support/new-accounts";
import { affectedBy, withSources } from "./builds";
import { ask } from "./nginx";
import { deploy, FIRST, POSTGRES_URL } from "./three-hosts";

// One install behind the real nginx. Each test starts from what the earlier ones left.

test.skip(!POSTGRES_URL, "Two APIs need RONDA_TEST_DATABASE_URL");
test.describe.configure({ mode: "serial", timeout: 600_000 });

const admin = { email: "admin@hosts.test", password: PASSWORD };
const cleanups = [];
let site, urls, owner, guardian;

test.beforeAll(async ({ playwright }) => {
  test.setTimeout(600_000);
  site = await deploy(admin.email, cleanups);
  urls = site.urls;
  const clientOf = (baseURL) => playwright.request.newContext({ baseURL });
  owner = await joinAsCompany(
    await clientOf(site.publicApi),
    site.linkMailedTo,
  );
  guardian = await joinAsGuardian(
    await clientOf(site.publicApi),
    site.linkMailedTo,
  );
  const token = site.adminLink.split("/").at(-1);
  await apiOver(await clientOf(site.officeApi))(acceptWelcome, {
    body: { token, full_name: "Ibu Ketua", password: PASSWORD },
  });
});
test.afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

async function enter(page, origin, account, path = "/") {
  await page.goto(origin + path);
  await signIn(page, account);
  await expect(bell(page)).toBeVisible();
}

test("each portal signs in on its own host, with its own cookies and socket", async ({
  page,
  context,
}) => {
  expect(site.adminLink).toContain(`${urls.office}/welcome/`);
  expect(await site.linkMailedTo(owner.email)).toContain(`${urls.company}/`);
  expect(await site.linkMailedTo(guardian.email)).toContain(
    `${urls.guardian}/`,
  );
  const connected = new Set();
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (`${payload}`.startsWith("40/user,"))
        connected.add(new URL(socket.url()).host);
    }),
  );

  // In one browser: each host asks to sign in, whoever is signed in at the others.
  for (const [origin, account, home] of [
    [urls.company, owner, "/dc/dashboard/overview"],
    [urls.guardian, guardian, "/dg/dashboard"],
    [urls.office, admin, "/di/dashboard"],
  ]) {
    await enter(page, origin, account);
    await expect(page).toHaveURL(origin + home);
    await expect(page.locator("main h1")).toBeVisible();
    await expect(page.locator("[data-error-page]")).toHaveCount(0);
    await expect.poll(() => [...connected]).toContain(new URL(origin).host);
  }
  const secrets = (await context.cookies()).filter(({ httpOnly }) => httpOnly);
  expect(secrets.map(({ domain }) => domain).sort()).toEqual([
    "company.localhost",
    "guardian.localhost",
    "office.localhost",
  ]);

  await page.goto(`${urls.office}${companyPath(owner.company._id)}/members`);
  await page
    .getByRole("button", { name: `Impersonate ${owner.full_name}` })
    .click();
  await page.getByRole("textbox", { name: "Reason" }).fill("Support ticket 12");
  await page.getByRole("button", { name: "Start impersonating" }).click();
  await expect(page).toHaveURL(`${urls.office}/dc/dashboard/overview`);
  await expect(page.locator("main h1")).toBeVisible();
  await expect(page.locator("[data-error-page]")).toHaveCount(0);
});

test("the public hosts serve no back-office code, and refuse staff", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const entry = `internal/${FIRST}/remote-entry.js`;
  const code = (await ask(urls.office, `/remotes/${entry}`)).body;
  expect(code).toEqual(await readFile(site.folderOf(entry)));

  for (const host of ["company", "guardian"]) {
    expect((await ask(urls[host], `/remotes/${entry}`)).status).toBe(404);
    for (const folder of [
      "",
      `/remotes/${host}/..`,
      `/remotes/${host}/%2e%2e`,
      "/static/../..",
      "/shell/../..",
    ]) {
      expect(
        (await ask(urls[host], `${folder}/${entry}`)).body.equals(code),
      ).toBe(false);
    }
    const settings = JSON.parse(
      `${(await ask(urls[host], "/config.json")).body}`,
    );
    expect(Object.keys(settings.remotes)).toEqual([host]);

    await page.goto(`${urls[host]}/login`);
    await signIn(page, admin);
    await expect(
      page.getByText("The e-mail or password is wrong."),
    ).toBeVisible();
  }
  await page.goto(`${urls.guardian}/di/dashboard`);
  await expect(
    heading(page, "The back-office is not at this address"),
  ).toBeVisible();
});

test("whoever comes to the wrong host is led to the right one", async ({
  page,
}) => {
  await page.goto(`${urls.company}/dg/wallet?page=2`);
  await expect(page).toHaveURL(
    `${urls.guardian}/login?redirect=%2Fdg%2Fwallet%3Fpage%3D2`,
  );

  await page.goto(`${urls.company}/login`);
  await signIn(page, guardian);
  await expect(
    heading(page, "The guardian portal is not at this address"),
  ).toBeVisible();
  await expect(
    page.getByRole("link", { name: "Go to the portal" }),
  ).toHaveAttribute("href", `${urls.guardian}/dg/dashboard`);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Log Out" }).click();
  await expect(page).toHaveURL(
    `${urls.guardian}/login?redirect=%2Fdg%2Fdashboard`,
  );
});

test("nginx answers as the built-in server does", async () => {
  const [script] = /\/static\/[^"]+\.js/.exec(
    `${(await ask(urls.office, "/")).body}`,
  );
  const policyOf = ({ headers }) =>
    Object.entries(headers)
      .filter(([name]) =>
        /^(x-(?!request)|cross-|origin-|referrer-|content-security|cache-)/.test(
          name,
        ),
      )
      .sort();
  for (const path of [
    "/",
    "/dg/wallet",
    "/embed/program/1",
    "/%65mbed/program/1",
    "/config.json",
    "/api/config",
    script,
  ]) {
    const [ours, builtIn] = [
      await ask(urls.office, path),
      await ask(site.officeApi, path),
    ];
    expect(ours.status, path).toBe(200);
    expect(policyOf(ours), path).toEqual(policyOf(builtIn));
  }

  for (const path of [script, `/remotes/guardian/${FIRST}/remote-entry.js`]) {
    const plain = (await ask(urls.guardian, path)).body;
    for (const [encoding, decode] of Object.entries({
      br: brotliDecompressSync,
      gzip: gunzipSync,
    })) {
      const { headers, body } = await ask(urls.guardian, path, {
        "accept-encoding": encoding,
      });
      expect(headers).toMatchObject({
        "content-encoding": encoding,
        vary: "Accept-Encoding",
      });
      expect(decode(body).equals(plain)).toBe(true);
    }
  }

  for (const path of [
    "/static/js/gone.js",
    "/gone.js",
    `/remotes/guardian/${FIRST}/static/gone.js`,
    "/remotes/guardian/9/remote.json",
  ]) {
    const { status, headers } = await ask(urls.guardian, path);
    expect(
      [status, headers["content-type"], headers["cache-control"]],
      path,
    ).toEqual([404, "text/plain; charset=utf-8", undefined]);
  }
});

test("a client cannot choose its address, and a large upload gets through", async ({
  request,
}) => {
  const api = (path) =>
    `http://127.0.0.1:${new URL(urls.guardian).port}/api${path}`;
  const headers = {
    host: new URL(urls.guardian).host,
    "x-forwarded-for": "203.0.113.9",
  };
  const { email, password } = guardian;
  const session = await request.post(api("/user/auth/sign-in"), {
    headers,
    data: { email, password },
  });
  headers.authorization = `Bearer ${(await session.json()).data.access_token}`;

  const security = await (
    await request.get(api("/user/security/detail"), { headers })
  ).text();
  expect(security).toContain("127.0.0.1");
  expect(security).not.toContain("203.0.113.9");

  const file = {
    name: "proof.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(5_000_000, "a"),
  };
  await expect(
    await request.post(api("/file/create"), { headers, multipart: { file } }),
  ).toBeOK();
});

test("the last shell's files outlive its release", async () => {
  const [script] = /\/static\/[^"]+\.js/.exec(
    `${(await ask(urls.office, "/")).body}`,
  );
  await mkdir(site.folderOf("shell/next"));
  await writeFile(site.folderOf("shell/next/index.html"), "The next shell");
  const link = (name) => site.folderOf("deployments/office", name);
  await rename(link("shell"), link("previous-shell"));
  await symlink("../../shell/next", link("shell"));

  expect(`${(await ask(urls.office, "/di/dashboard")).body}`).toBe(
    "The next shell",
  );
  expect((await ask(urls.office, script)).status).toBe(200);
});

const buildGuardian = (version, edit) =>
  withSources(async ({ change, build }) => {
    await change(edit);
    await build("guardian", site.folderOf(`guardian/${version}`));
  });

const RENAMING = {
  file: "apps/guardian/src/features/leaderboard/texts.ts",
  from: '"Leaderboard"',
  to: '"Hall of fame"',
};

test("the guardian remote is released and rolled back by itself, under an open tab", async ({
  page,
  context,
}) => {
  await saveData(page);
  await enter(page, urls.guardian, guardian);
  await expect(page.locator("main h1")).toBeVisible();

  await buildGuardian("0.2.0", RENAMING);
  await site.useGuardian("0.2.0");
  const fresh = await context.newPage();
  await fresh.goto(`${urls.guardian}/dg/leaderboard`);
  await expect(heading(fresh, "Hall of fame")).toBeVisible();

  let reloads = 0;
  page.on("load", () => reloads++);
  const chunk = page.waitForResponse(`**/remotes/guardian/${FIRST}/static/**`);
  await page
    .getByRole("navigation")
    .getByRole("link", { name: "Leaderboard" })
    .click();
  expect((await chunk).status()).toBe(200);
  await expect(heading(page, "Leaderboard")).toBeVisible();
  expect(reloads).toBe(0);

  await site.useGuardian(FIRST);
  await fresh.reload();
  await expect(heading(fresh, "Leaderboard")).toBeVisible();
});

test("that change asks for no other release, and leaves the shell and company byte-identical", async () => {
  test.slow();
  expect(await affectedBy(RENAMING.file, site.folderOf("nx"))).toEqual([
    "e2e",
    "guardian",
  ]);
  await withSources(async ({ change, build }) => {
    const others = () => Promise.all([build("shell"), build("company")]);
    const before = await others();
    expect(before[1]).toHaveProperty(["remote-entry.js"]);
    await change(RENAMING);
    expect(await others()).toEqual(before);
  });
});

test("a remote for another major version of the shell is refused before it runs", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/does not fit this shell/);
  await buildGuardian("9.0.0", {
    file: "tools/federation/singletons.ts",
    from: /INTERFACE_VERSION = "[\d.]+"/,
    to: 'INTERFACE_VERSION = "99.0.0"',
  });
  await site.useGuardian("9.0.0");
  const asked = [];
  page.on("request", (request) =>
    asked.push(...(/\/remotes\/.*/.exec(request.url()) ?? [])),
  );
  await enter(page, urls.guardian, guardian);

  await expect(
    heading(page, "This portal's version does not fit this site"),
  ).toBeVisible();
  await expect(page.locator("samp")).toContainText(
    "@ronda/auth: needs 99.0, found ",
  );
  await expectAccessible(page);
  await switchToIndonesian(page);
  await expect(
    heading(page, "Versi portal ini tidak cocok dengan situs ini"),
  ).toBeVisible();
  expect(asked).toEqual(["/remotes/guardian/9.0.0/remote.json"]);

  await site.useGuardian(FIRST);
  await page.getByRole("button", { name: "Muat ulang" }).click();
  await expect(
    page.getByRole("link", { name: "Papan peringkat" }).first(),
  ).toBeVisible();
});
