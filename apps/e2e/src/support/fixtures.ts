import {
  test as base,
  expect,
  type APIRequestContext,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { LANGUAGE_COOKIE, type Language } from "@ronda/domain";
import type { Account } from "./accounts";
import { apiFor, apiOver, signInAs, type Api } from "./api";
import { ConsoleWatch } from "./console-watch";
import { mailReader, type LinkInMail } from "./mailbox";
import { joinAsCompany, joinAsGuardian, type NewAccount } from "./new-accounts";

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

interface Fixtures {
  /** Any console error that it was not told to `allow` fails the test. */
  consoleErrors: ConsoleWatch;
  /** A page in a browser context of its own; blank if no path is given. */
  openAs: (
    account: Account | "visitor",
    path?: string,
    options?: BrowserContextOptions & { language?: Language },
  ) => Promise<Page>;
  /** The real API, for setting a scene or checking an outcome. */
  apiAs: (account: Account) => Promise<Api>;
  /** Waits for a new mail to the address, and gives the path of its action. */
  linkInMail: LinkInMail;
  /** Verified and onboarded, for a test that changes an account. */
  newGuardian: () => Promise<NewAccount>;
  /** The owner of a new company. */
  newCompany: () => Promise<NewAccount>;
  /** A client with cookies of its own. */
  newHttp: () => Promise<APIRequestContext>;
}

export const test = base.extend<Fixtures>({
  consoleErrors: [
    async ({ context }, use) => {
      const watch = new ConsoleWatch();
      watch.watch(context);
      await use(watch);
      expect(watch.unexpected(), "console errors").toEqual([]);
    },
    { auto: true },
  ],

  openAs: async ({ browser, baseURL, consoleErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (account, path, { language, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      consoleErrors.watch(context);
      if (language) {
        const cookie = { name: LANGUAGE_COOKIE, value: language, url: baseURL };
        await context.addCookies([cookie]);
      }
      if (account !== "visitor") await signInAs(context.request, account);
      const page = await context.newPage();
      if (path) await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  newHttp: async ({ playwright }, use) => {
    const clients: APIRequestContext[] = [];
    await use(async () => {
      const http = await playwright.request.newContext();
      clients.push(http);
      return http;
    });
    await Promise.all(clients.map((http) => http.dispose()));
  },

  apiAs: ({ newHttp }, use) =>
    use(async (account) => apiFor(await newHttp(), account)),

  linkInMail: ({ request }, use) => use(mailReader(apiOver(request))),

  newGuardian: ({ newHttp, linkInMail }, use) =>
    use(async () => joinAsGuardian(await newHttp(), linkInMail)),

  newCompany: ({ newHttp, linkInMail }, use) =>
    use(async () => joinAsCompany(await newHttp(), linkInMail)),
});
