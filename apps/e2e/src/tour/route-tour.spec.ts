import type { Page } from "@playwright/test";
import { join } from "node:path";
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from "../support";
import { Itinerary } from "./itinerary";
import { watchLoading } from "./settling";

const { SCREENSHOT_DIR } = process.env;

/** Each demo account here is named after its role. */
const TOURISTS = [
  "guardian",
  "company",
  "superadmin",
  "finance",
  "visitor",
] as const;

/** Pairing them checks the contrast of both schemes in no extra time. */
const LOOKS = [
  { language: "en", colorScheme: "light" },
  { language: "id", colorScheme: "dark" },
] as const;

const MS_PER_STOP = 60_000;

for (const tourist of TOURISTS) {
  for (const look of LOOKS) {
    test(`${tourist} opens every route in ${look.language}`, async ({
      openAs,
    }) => {
      const page = await openAs(tourist, undefined, look);
      const settled = watchLoading(page);
      await page.goto("/");
      await settled();
      const itinerary = new Itinerary(await routesOf(page, tourist));

      for (let stop = itinerary.next(); stop; stop = itinerary.next()) {
        const { screen, address, isNewScreen } = stop;
        test.setTimeout(test.info().timeout + MS_PER_STOP);

        await test.step(screen, async () => {
          await page.setViewportSize(DESKTOP);
          await page.goto(address);
          await settled();
          const links = await linksOf(page);
          const dead = links.filter((link) => !itinerary.add(link));
          expect.soft(dead, `links to no page, at ${address}`).toEqual([]);

          for (const viewport of isNewScreen ? [DESKTOP, PHONE] : []) {
            await page.setViewportSize(viewport);
            await settled();
            await inspect(page, look.language);
            await photograph(page, [tourist, screen, look.language]);
          }
        });
      }

      expect(itinerary.unreached(), "routes that no page links to").toEqual([]);
    });
  }
}

/** As the built shell and the remote that it has loaded declare them. */
async function routesOf(page: Page, role: string) {
  const declared: { path: string; roles: string[] | "anyone" }[] =
    await page.evaluate("rondaRoutes");
  const routes = declared.filter(({ roles }) =>
    roles === "anyone" ? role === "visitor" : roles.includes(role),
  );
  expect(routes).not.toEqual([]);
  return routes;
}

function linksOf(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("a")]
      .filter((link) => link.origin === location.origin)
      .map((link) => link.pathname)
      .filter((path) => path !== "/" && !path.startsWith("/api/")),
  );
}

async function inspect(page: Page, language: string) {
  const failures = page.locator("[data-error-page]");
  expect.soft(await failures.allInnerTexts(), page.url()).toEqual([]);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

async function photograph(page: Page, words: string[]) {
  if (!SCREENSHOT_DIR) return;
  const name = [...words, page.viewportSize()?.width].join("-");
  const path = join(SCREENSHOT_DIR, `${name.replace(/\W+/g, "-")}.png`);
  await page.screenshot({ path, fullPage: true });
}
