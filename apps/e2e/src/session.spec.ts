import type { BrowserContext, Page } from "@playwright/test";
import {
  bell,
  expect,
  heading,
  signIn,
  switchToIndonesian,
  test,
} from "./support";

const REFRESH = "**/api/user/auth/refresh-token";
const PAGE = "/dg/notification";
const LOGIN_AND_BACK = "/login?redirect=%2Fdg%2Fnotification";

const balanceOn = (page: Page) =>
  page.getByRole("link", { name: "Your balance" });

async function logOut(page: Page) {
  await page.getByRole("button", { name: "Account menu" }).click();
  await page.getByRole("menuitem", { name: "Log Out" }).click();
}

/** Makes the server refuse the token in use, as it does after 30 minutes. */
async function expireToken(context: BrowserContext) {
  let expired: string | undefined;
  await context.route("**/api/**", (route) => {
    const headers = route.request().headers();
    expired ??= headers.authorization;
    if (expired && headers.authorization === expired) {
      headers.authorization = "Bearer expired";
    }
    return route.continue({ headers });
  });
}

async function loaded(page: Page) {
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(20);
  await expect(balanceOn(page)).toContainText("Rp");
}

test("a reload keeps the session, and scripts can read no token", async ({
  page,
}) => {
  await page.goto(PAGE);
  const answer = page.waitForResponse("**/auth/sign-in");
  await signIn(page, "guardian");
  const { data } = await (await answer).json();
  await expect(heading(page, "Notifications")).toBeVisible();

  const readable = await page.evaluate(() =>
    JSON.stringify([document.cookie, localStorage, sessionStorage]),
  );
  expect(readable).not.toContain(data.access_token);
  expect(readable).not.toContain(data.refresh_token);

  await page.reload();
  await expect(heading(page, "Notifications")).toBeVisible();
});

test("two tabs share one refresh of an expired token", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const first = await openAs("guardian", PAGE);
  const context = first.context();
  const tabs = [first, await context.newPage()];
  await tabs[1]?.goto(PAGE);
  for (const tab of tabs) await loaded(tab);

  // The refresh waits until both tabs have been refused.
  const refused = Promise.all(
    tabs.map((tab) => tab.waitForResponse((answer) => answer.status() === 401)),
  );
  const served = tabs.map((tab) =>
    tab.waitForResponse((answer) => answer.ok() && /income/.test(answer.url())),
  );
  let refreshes = 0;
  await expireToken(context);
  await context.route(REFRESH, async (route) => {
    refreshes++;
    await refused;
    await route.continue();
  });
  for (const tab of tabs) await switchToIndonesian(tab);

  await Promise.all(served);
  expect(refreshes).toBe(1);
  for (const tab of tabs) await expect(tab).toHaveURL(PAGE);
});

for (const outage of ["a dropped connection", "a server error"]) {
  test(`${outage} during a refresh signs nobody out`, async ({
    openAs,
    consoleErrors,
  }) => {
    consoleErrors.allow(/401|refresh-token/);
    const page = await openAs("guardian", "/dg/wallet");
    await expect(balanceOn(page)).toContainText("Rp");
    await expireToken(page.context());
    let isDown = true;
    await page.route(REFRESH, (route) => {
      if (!isDown) return route.continue();
      return outage === "a server error"
        ? route.fulfill({ status: 503 })
        : route.abort();
    });

    await bell(page).click();
    const drawer = page.getByRole("dialog");
    await expect(drawer.getByRole("alert")).toContainText(
      "The server could not",
    );

    isDown = false;
    await drawer.getByRole("button", { name: "Try again" }).click();
    await expect(drawer.getByRole("listitem")).toHaveCount(20);
  });
}

test("an outage at start offers a retry, not the sign-in page", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/refresh-token|unavailable/);
  const page = await openAs("guardian");
  let refreshes = 0;
  await page.route(REFRESH, (route) =>
    refreshes++ ? route.continue() : route.abort(),
  );
  await page.goto(PAGE);

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(heading(page, "Notifications")).toBeVisible();
});

test("a session that is ended elsewhere leads to sign-in", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const page = await openAs("guardian", PAGE);
  await loaded(page);

  await page.request.post("/api/user/auth/logout");
  await expect(page).toHaveURL(LOGIN_AND_BACK);
});

test("logging out revokes the session, in every tab", async ({
  openAs,
  request,
}) => {
  const page = await openAs("guardian", PAGE);
  const other = await page.context().newPage();
  const call = other.waitForRequest("**/wallets/income");
  await other.goto(PAGE);
  const headers = await (await call).allHeaders();
  await loaded(other);

  await logOut(page);
  await expect(page).toHaveURL(LOGIN_AND_BACK);
  await expect(other).toHaveURL(LOGIN_AND_BACK);
  expect((await request.get("/api/user/auth/me", { headers })).status()).toBe(
    401,
  );

  await other.reload();
  await signIn(other, "guardian");
  await expect(heading(page, "Notifications")).toBeVisible();
});

test("the next account sees nothing of the last one's", async ({ openAs }) => {
  const page = await openAs("guardian", PAGE);
  await loaded(page);
  await logOut(page);

  await page.route("**/wallets/income", () => {});
  await signIn(page, "guardian2");
  await expect(balanceOn(page)).toHaveText("Your balance");
});

test("a logout that fails says so", async ({ openAs, consoleErrors }) => {
  consoleErrors.allow(/logout/);
  const page = await openAs("guardian", PAGE);
  await page.route("**/auth/logout", (route) => route.abort());

  await logOut(page);
  await expect(page.getByRole("alert")).toContainText("could not be reached");
  await expect(page).toHaveURL(PAGE);
});
