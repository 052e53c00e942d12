// What Chromium downloads of JavaScript, with an empty cache, to show a screen.

const PASSWORD = "Ronda-Demo-Malam-7";

/** Budgets are in bytes of brotli. Accounts are the demo's. */
export const SCREENS = [
  { name: "sign-in", account: null, budget: 330_000 },
  ...["guardian", "company", "superadmin", "admin", "finance"].map(
    (account) => ({
      name: `${account}'s dashboard`,
      account,
      budget: 550_000,
    }),
  ),
];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} baseURL Of a running demo.
 * @param {{ account: string | null }} screen
 */
export async function weighScreen(browser, baseURL, { account }) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ baseURL, viewport });
  try {
    // With its data saver on, a browser is sent no other page's code.
    await context.addInitScript(
      `Object.defineProperty(navigator, "connection", { value: { saveData: true } })`,
    );
    if (account) {
      await context.request.post("/api/user/auth/sign-in", {
        data: { email: `${account}@ronda.test`, password: PASSWORD },
        failOnStatusCode: true,
      });
    }
    const page = await context.newPage();
    /** @type {ReturnType<typeof weighScript>[]} */
    const weighing = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") {
        weighing.push(weighScript(response));
      }
    });

    await page.goto("/");
    await page.waitForURL(account ? /\/dashboard/ : /\/login/);
    await page.locator("main h1").waitFor();
    await page
      .locator(".MuiSkeleton-root")
      .first()
      .waitFor({ state: "detached" });
    await page.waitForLoadState("networkidle");
    if (await page.locator("[data-error-page]").count()) {
      throw new Error(`${page.url()} shows an error.`);
    }

    const scripts = await Promise.all(weighing);
    return {
      scripts,
      bytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  } finally {
    await context.close();
  }
}

/** @param {import("@playwright/test").Response} response */
async function weighScript(response) {
  const { pathname: path } = new URL(response.url());
  const headers = await response.allHeaders();
  if (headers["content-encoding"] !== "br") {
    throw new Error(`${path} was not sent as brotli.`);
  }
  return { path, bytes: Number(headers["content-length"]) };
}
