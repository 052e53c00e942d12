import type { Page } from "@playwright/test";
import { changeFindingStatus, type Finding } from "@ronda/contract";
import { findingPath } from "@ronda/domain";
import { test as base, expect, submitFinding } from "../support";

const LIFE = [
  ["review", "admin"],
  ["validate", "admin"],
  ["validate-success", "company"],
  ["patch", "company"],
  ["retest", "company"],
  ["resolve", "guardian"],
] as const;

const AUDIENCES = {
  admin: "internal",
  company: "company",
  guardian: "guardian",
} as const;

/** Scores 9.8. A new finding scores 6.1. */
export const CRITICAL = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H";
/** Scores 5.3. */
export const LOWER = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N";

interface Fixtures {
  /** A new finding, taken through the API as far as this status. */
  findingAt: (
    status: "submit" | (typeof LIFE)[number][0],
    title?: string,
  ) => Promise<Finding>;
  openFinding: (
    account: keyof typeof AUDIENCES,
    finding: Finding,
  ) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  findingAt: async ({ apiAs }, use, { title: testTitle }) => {
    const apis = {
      guardian: await apiAs("guardian"),
      company: await apiAs("company"),
      admin: await apiAs("admin"),
    };
    await use(async (goal, title = testTitle) => {
      let finding = await submitFinding(apis.guardian, apis.company, title);
      for (const [status, account] of LIFE) {
        if (finding.status === goal) break;
        const answer = await apis[account](changeFindingStatus, {
          params: { id: finding._id },
          body: { status },
        });
        finding = answer.bugbountyprogramreport;
      }
      return finding;
    });
  },

  openFinding: async ({ openAs }, use) => {
    await use((account, { _id }) =>
      openAs(account, findingPath(AUDIENCES[account], _id)),
    );
  },
});

export const actions = (page: Page) =>
  page.getByRole("group", { name: "Actions" });
export const timeline = (page: Page) =>
  page.getByRole("list", { name: "Timeline" });
export const reward = (page: Page) =>
  page.getByRole("region", { name: "Reward", exact: true });

/** Opens an action's dialog. */
export async function choose(page: Page, name: string) {
  await actions(page).getByRole("button", { name, exact: true }).click();
  return page.getByRole("dialog");
}

export async function confirm(page: Page) {
  await page.getByRole("dialog").locator("[type=submit]").click();
}

export async function expectStatus(page: Page, label: string) {
  await expect(page.locator("[aria-current=step]")).toHaveText(label);
}
