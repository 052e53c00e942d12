import { expect, expectAccessible, PHONE, test } from "../support";

test("a visitor finds the way from signing in to booking a demo, and staff see it", async ({
  page,
  openAs,
}) => {
  const bar = page.getByRole("banner");
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto("/");
  await bar.getByRole("link", { name: "Ronda" }).click();
  await expect(page).toHaveURL("/public/home");

  await button("Services").click();
  await bar.getByRole("link", { name: "Penetration testing" }).focus();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button("Services")).toBeFocused();

  await page.setViewportSize(PHONE);
  await button("Menu").click();
  await button("Products").click();
  await bar.getByRole("link", { name: "Bug bounty" }).click();
  await expect(page).toHaveTitle("Bug bounty · Ronda");
  await button("Menu").click();
  await bar.getByRole("link", { name: "Book a demo" }).click();

  await page.getByLabel("Full name").fill("Sari Wulan");
  await page.getByLabel("Company name").fill("PT Kebun Teh");
  await page.getByLabel("Work e-mail").fill("sari@kebun.example");
  await button("Incident response").click();
  await page.getByRole("button", { name: /^Send/ }).click();
  await expect(page.getByRole("alert")).toContainText("sari@kebun.example");

  const staff = await openAs("admin", "/di/request");
  await staff.getByRole("link", { name: "PT Kebun Teh" }).first().click();
  await expect(
    staff.getByRole("region", { name: "What is asked" }),
  ).toContainText("Incident response");

  await page.goto("/public/no-such-page");
  await expect(
    page.getByRole("heading", { name: "PAGE NOT FOUND" }),
  ).toBeVisible();
});
