import type { Page } from "@playwright/test";
import { credentialsOf, type Account } from "./accounts";

export const heading = (page: Page, name: string) =>
  page.getByRole("heading", { name, level: 1 });

export const bell = (page: Page) =>
  page.getByRole("button", { name: /^Notifications/ });

/** By the form, which must be open. `openAs` is quicker. */
export async function signIn(page: Page, account: Account, typed?: string) {
  const { email, password } = credentialsOf(account);
  await page.locator("[name=email]").fill(email);
  await page.locator("[name=password]").fill(typed ?? password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** Everything on the page is fetched again, all at once. */
export async function switchToIndonesian(page: Page) {
  await page.getByRole("button", { name: "Language" }).click();
  await page.getByRole("menuitem", { name: "Bahasa" }).click();
}

/** As a browser with its data saver on, for which no page is prefetched. */
export function saveData(page: Page) {
  return page.addInitScript(() => {
    Object.defineProperty(navigator, "connection", {
      value: { saveData: true },
    });
  });
}

/**
 * Fails one read, from the next navigation on. The socket is cut off, or another
 * test's notification to the same account would make the page read again.
 */
export async function failOneRead(page: Page, address: string | RegExp) {
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.route(address, (route) => route.abort(), { times: 1 });
}
