import type { Page } from "@playwright/test";
import { me, updateCompany, writeCustomDashboard } from "@ronda/contract";
import {
  expect,
  expectAccessible,
  signInAs,
  switchToIndonesian,
  test,
} from "../support";

const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

const menuOf = (page: Page) =>
  page.getByRole("navigation", { name: "Main menu" });

test("the sidebar's size and the horizontal menu are kept", async ({
  openAs,
}) => {
  const page = await openAs("company", "/dc/notification");
  const menu = menuOf(page);
  await expect(menu).toHaveCSS("width", "239px");
  await page.getByRole("button", { name: "Account menu" }).click();
  await expect(page.getByRole("menuitem")).toContainText([
    "Settings",
    "My Company",
  ]);
  await page.getByRole("menuitem", { name: "Sidebar size Medium" }).click();
  await page.getByRole("menuitemcheckbox", { name: "Horizontal menu" }).click();

  await page.reload();
  await expect(menu).toHaveCSS("width", "1440px");
  await menu.getByRole("link", { name: "Overview" }).click();
  await expect(page).toHaveURL("/dc/dashboard/overview");
  await expectAccessible(page);

  await page.setViewportSize({ width: 1279, height: 900 });
  await expect(menu).toHaveCSS("width", "287px");
  await page.setViewportSize({ width: 991, height: 900 });
  await expect(menu).toBeHidden();
});

test("a company's own logo needs its flag, and mail follows the language", async ({
  openAs,
  apiAs,
  newCompany,
  request,
}) => {
  const owner = await newCompany();
  const { _id: id = "", name } = owner.company ?? {};
  const api = await apiAs(owner);
  await request.post(`/api/companies/${id}/logo`, {
    headers: { authorization: `Bearer ${await signInAs(request, owner)}` },
    multipart: {
      file: { name: "logo.png", mimeType: "image/png", buffer: PIXEL },
    },
    failOnStatusCode: true,
  });
  const page = await openAs(owner, "/dc/notification");
  const logo = menuOf(page).getByRole("link").first();
  await expect(logo).toHaveText("Ronda");

  const { image_url } = await api(updateCompany, {
    params: { id },
    body: { config: { custom_dashboard: writeCustomDashboard(true) } },
  });
  await page.reload();
  await expect(logo).toHaveText(`${name}`);
  await page.getByRole("button", { name: "Collapse menu" }).click();
  await expect(logo).toHaveText("");
  await expect(logo.locator("img")).toHaveAttribute("src", `${image_url}`);

  await switchToIndonesian(page);
  await expect.poll(async () => (await api(me)).language).toBe("id");
});
