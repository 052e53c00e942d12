import type { Page } from "@playwright/test";
import { me } from "@ronda/contract";
import { companyPath } from "@ronda/domain";
import {
  expect,
  expectAccessible,
  heading,
  switchToIndonesian,
  test,
  type NewAccount,
} from "../support";

const HOME = "/dc/dashboard/overview";
const ENDED = "The impersonation has ended.";

const banner = (page: Page) =>
  page.getByRole("region", { name: "Impersonation" });

const membersPath = ({ company }: NewAccount) =>
  `${companyPath(`${company?._id}`)}/members`;

async function impersonate(page: Page, user: NewAccount) {
  await page
    .getByRole("button", { name: `Impersonate ${user.full_name}` })
    .click();
  await page.getByRole("textbox", { name: "Reason" }).fill("Support ticket 12");
  await page.getByRole("button", { name: "Start impersonating" }).click();
  await expect(page).toHaveURL(HOME);
  await expect(banner(page)).toContainText(user.full_name);
}

test("an impersonation keeps to its tab, across a reload, and leads back", async ({
  openAs,
  newCompany,
}) => {
  const owner = await newCompany();
  const page = await openAs("admin", membersPath(owner));
  const answer = page.waitForResponse("**/users/impersonate");
  await impersonate(page, owner);
  await expect(page.getByRole("timer")).toHaveText(/^29:\d\d left$/);
  await expectAccessible(page);

  const { data } = await (await answer).json();
  const readable = await page.evaluate(() =>
    JSON.stringify([document.cookie, localStorage, sessionStorage]),
  );
  expect(readable).not.toContain(data.access_token);

  const other = await page.context().newPage();
  await other.goto("/di/company");
  await page.reload();
  await expect(banner(page)).toContainText(owner.full_name);
  await expect(page).toHaveURL(HOME);
  await expect(heading(other, "Companies")).toBeVisible();
  await expect(banner(other)).toBeHidden();

  const stopped = page.waitForResponse("**/impersonate/stop");
  await page.getByRole("button", { name: "Return to my account" }).click();
  await expect(page).toHaveURL(membersPath(owner));
  await expect(banner(page)).toBeHidden();
  await stopped;
  const headers = { authorization: `Bearer ${data.access_token}` };
  const refused = await page.request.get("/api/user/auth/me", { headers });
  expect(refused.status()).toBe(401);
});

test("an impersonation that is ended elsewhere or runs out says so", async ({
  openAs,
  apiAs,
  newCompany,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const owner = await newCompany();
  const first = await openAs("admin", membersPath(owner));
  await impersonate(first, owner);

  const second = await first.context().newPage();
  await second.clock.install();
  await second.goto(membersPath(owner));
  await impersonate(second, owner);
  await expect(first.getByText(ENDED)).toBeVisible();
  await expect(first).toHaveURL(membersPath(owner));

  await switchToIndonesian(second);
  await expect(second.getByRole("timer")).toContainText("Sisa");
  await second.clock.fastForward("30:00");
  await expect(second.getByText("telah berakhir")).toBeVisible();
  await expect(second).toHaveURL(membersPath(owner));
  expect((await (await apiAs(owner))(me)).language).toBe("en");
});
