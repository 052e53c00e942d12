import { expect, heading, signIn, test } from "./support";

const PAGE = "/dg/notification";

test("sign-in says what is wrong and keeps what was typed", async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/401.*sign-in/);
  await page.goto("/login/company");
  const email = page.getByRole("textbox", { name: "E-mail" });

  await email.fill("not an address");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(email).toHaveAccessibleDescription(
    "Enter a valid e-mail address.",
  );
  await expect(page.locator("[name=password]")).toHaveAccessibleDescription(
    "This field is required.",
  );

  await signIn(page, "company2", "a wrong password");
  await expect(page.getByRole("alert")).toContainText(/password/i);
  await expect(email).toHaveValue("company2@ronda.test");

  await signIn(page, "company2");
  await expect(page).toHaveURL("/dc/dashboard/overview");
});

test("a demo account signs in with one click", async ({ page }) => {
  await page.goto("/login/guardian");
  await page.getByRole("button", { name: /^Finance/ }).click();
  await expect(page).toHaveURL("/di/dashboard");
});

test("sign-in leads back to the page that was asked for", async ({ page }) => {
  await page.goto(`${PAGE}?from=mail#top`);
  await expect(heading(page, "Sign in to Ronda")).toBeVisible();
  await signIn(page, "guardian");
  await expect(page).toHaveURL(`${PAGE}?from=mail#top`);
});

test("sign-in never leads to another site", async ({ page, baseURL }) => {
  const elsewhere = `/.//${new URL(`${baseURL}`).host}${PAGE}`;
  await page.goto(`/login?redirect=${elsewhere}`);
  await signIn(page, "guardian");
  await expect(page).toHaveURL("/dg/dashboard");
});
