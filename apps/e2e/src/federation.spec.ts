import type { Page } from "@playwright/test";
import {
  bell,
  expect,
  expectAccessible,
  heading,
  saveData,
  test,
} from "./support";

const PAGE = "/dg/notification";
const ENTRY = "**/remotes/guardian/remote-entry.js";
const CHUNKS = "**/remotes/guardian/static/**";

function remotesAskedFor(page: Page) {
  const names = new Set<string>();
  page.on("request", (request) => {
    const name = /\/remotes\/(\w+)/.exec(request.url())?.[1];
    if (name) names.add(name);
  });
  return names;
}

async function configure(page: Page, guardian: object, links = {}) {
  await page.route("**/config.json", async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.remotes.guardian, guardian);
    await route.fulfill({ json: { ...json, links } });
  });
}

async function expectWorkingShell(page: Page) {
  await bell(page).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).not.toHaveCount(
    0,
  );
  await page.keyboard.press("Escape");
}

for (const [account, home, remotes] of [
  ["visitor", "/login?redirect=%2Fdc%2Fnotification", []],
  ["guardian", "/dg/dashboard", ["guardian"]],
  ["company", "/dc/notification", ["company"]],
  ["admin", "/di/dashboard", ["internal"]],
] as const) {
  test(`${account} loads no remote of another portal`, async ({ openAs }) => {
    const page = await openAs(account);
    const asked = remotesAskedFor(page);
    await page.goto("/dc/notification");

    await expect(page).toHaveURL(home);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    expect([...asked]).toEqual(remotes);
  });
}

test("a remote works from wherever config.json puts it", async ({ openAs }) => {
  const page = await openAs("guardian");
  const asked = remotesAskedFor(page);
  await configure(page, { url: "/releases/42" });
  await page.route("**/releases/42/**", async (route) => {
    const url = route
      .request()
      .url()
      .replace("releases/42", "remotes/guardian");
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto("/dg/wallet");

  await expect(heading(page, "Wallet")).toBeVisible();
  expect([...asked]).toEqual([]);
});

for (const [part, files] of Object.entries({ entry: ENTRY, code: CHUNKS })) {
  test(`a remote whose ${part} is down can be retried`, async ({
    openAs,
    consoleErrors,
  }) => {
    consoleErrors.allow(/remotes\/guardian/);
    const page = await openAs("guardian");
    let isDown = true;
    await page.route(files, (route) =>
      isDown ? route.abort() : route.continue(),
    );
    await page.goto(PAGE);

    await expect(
      heading(page, "This portal could not be loaded"),
    ).toBeVisible();
    await expectAccessible(page);
    await expectWorkingShell(page);

    isDown = false;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(heading(page, "Notifications")).toBeVisible();
  });

  test(`a remote whose ${part} hangs times out, and can be retried`, async ({
    openAs,
    consoleErrors,
  }) => {
    consoleErrors.allow(/did not answer in time/);
    const page = await openAs("guardian");
    await page.clock.install();
    let isHanging = true;
    await page.route(files, (route) =>
      isHanging ? undefined : route.continue(),
    );
    const asked = page.waitForRequest(files);
    await page.goto(PAGE, { waitUntil: "commit" });
    await asked;
    await expectWorkingShell(page);

    await page.clock.fastForward(15_000);
    isHanging = false;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(heading(page, "Notifications")).toBeVisible();
  });
}

test("a remote in maintenance is not loaded", async ({ openAs }) => {
  const page = await openAs("guardian");
  const asked = remotesAskedFor(page);
  await configure(page, { maintenance: true });
  await page.goto(PAGE);

  await expect(heading(page, "PAGE IS UNDER CONSTRUCTION!")).toBeVisible();
  await expectAccessible(page);
  await expectWorkingShell(page);
  expect([...asked]).toEqual([]);
});

for (const [kind, answer, detail] of [
  ["missing", { status: 404 }, "GET /config.json: 404"],
  ["not JSON", { body: '{ "api": "/api", }' }, "in JSON at position 17"],
  [
    "short of a field",
    { json: { api: "/api", remotes: { company: {} } } },
    "remotes.company.url",
  ],
  [
    "misspelt",
    { json: { api: "/api", remotes: { gaurdian: { url: "/" } } } },
    "gaurdian",
  ],
] as const) {
  test(`a config.json that is ${kind} is named as the fault`, async ({
    page,
    consoleErrors,
  }) => {
    consoleErrors.allow(/config\.json/);
    await page.route("**/config.json", (route) => route.fulfill(answer));
    await page.goto("/login");

    await expect(
      heading(page, "This site is not set up correctly"),
    ).toBeVisible();
    await expect(page.locator("samp")).toContainText(detail);
    await expectAccessible(page);
  });
}

test("the account menu has only the links that are configured", async ({
  openAs,
}) => {
  const page = await openAs("guardian");
  await configure(page, {}, { terms: "https://ronda.test/terms" });
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Account menu" }).click();

  await expect(
    page.getByRole("menuitem", { name: "Terms and Conditions" }),
  ).toHaveAttribute("href", "https://ronda.test/terms");
  await expect(page.getByRole("menuitem", { name: "Docs" })).toHaveCount(0);
  await expectAccessible(page);
});

test("a chunk that fails reloads the page once, then shows an error", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/remotes\/guardian/);
  const page = await openAs("guardian");
  await saveData(page);
  await page.goto(PAGE);
  await expect(heading(page, "Notifications")).toBeVisible();
  let reloads = 0;
  page.on("load", () => reloads++);

  // What has been loaded before still loads, so only the wallet's page fails.
  const known = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  let isDown = true;
  await page.route(CHUNKS, (route) =>
    isDown && !known.includes(route.request().url())
      ? route.abort()
      : route.continue(),
  );
  const reloaded = page.waitForEvent("load");
  await page.getByRole("link", { name: "Your balance" }).click();
  await reloaded;

  await expect(heading(page, "Something went wrong")).toBeVisible();
  await expectWorkingShell(page);
  expect(reloads).toBe(1);

  isDown = false;
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(heading(page, "Wallet")).toBeVisible();
});
