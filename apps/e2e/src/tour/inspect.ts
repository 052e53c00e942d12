import type { Page } from "@playwright/test";
import { join } from "node:path";
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
} from "../support";

const { SCREENSHOT_DIR } = process.env;

interface Stop {
  tourist: string;
  screen: string;
  language: string;
}

/** What every screen must pass, on a desktop and on a phone. */
export async function inspect(
  page: Page,
  settled: () => Promise<void>,
  stop: Stop,
) {
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await settled();
    const failures = page.locator("[data-error-page]");
    expect.soft(await failures.allInnerTexts(), page.url()).toEqual([]);
    await expect(page.locator("html")).toHaveAttribute("lang", stop.language);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await photograph(page, stop);
  }
}

async function photograph(page: Page, { tourist, screen, language }: Stop) {
  if (!SCREENSHOT_DIR) return;
  const name = [tourist, screen, language, page.viewportSize()?.width].join(
    "-",
  );
  const path = join(SCREENSHOT_DIR, `${name.replace(/\W+/g, "-")}.png`);
  await page.screenshot({ path, fullPage: true });
}
