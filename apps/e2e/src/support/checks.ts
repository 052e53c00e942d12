import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

// Soft, so that one run lists every page that fails.

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    // With no frames to reach, this saves opening a second page.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  expect.soft(serious, `serious axe violations at ${page.url()}`).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
  expect.soft(overflow, `sideways scroll at ${page.url()}`).toBe(0);
}
