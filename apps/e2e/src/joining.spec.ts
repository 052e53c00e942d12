import {
  beginTwoFactor,
  enableTwoFactor,
  listReferrals,
} from "@ronda/contract";
import { referralPath } from "@ronda/domain";
import { TOTP } from "otpauth";
import { expect, expectAccessible, heading, signIn, test } from "./support";

test("a forgotten password is reset by a link that works once", async ({
  page,
  newGuardian,
}) => {
  const { email } = await newGuardian();
  await page.goto("/login");
  await page.getByRole("link", { name: "Forgot password?" }).click();
  await expect(heading(page, "Forgot your password?")).toBeVisible();
  await page.getByLabel("E-mail").fill(email.toUpperCase());
  await page.getByRole("button", { name: "Send reset link" }).click();
  await expect(page.getByText(`If ${email} has an account`)).toBeVisible();

  await page.getByRole("link", { name: "Open its mailbox" }).click();
  await page.locator("a[href^='/reset?']").click();
  const field = page.getByLabel("New password");
  await field.fill("Password123");
  await page.getByRole("button", { name: "Reset password" }).click();
  await expect(field).toHaveAccessibleDescription(/too easy to guess/);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Generate" }).click();
  const password = await field.inputValue();
  await page.getByRole("button", { name: "Reset password" }).click();
  await expect(heading(page, "Your password is changed")).toBeVisible();

  await page.reload();
  await expect(heading(page, "This link has already been used")).toBeVisible();
  await page.getByRole("button", { name: "Send a new link" }).click();
  await expect(heading(page, "Check your e-mail")).toBeVisible();

  await page.getByRole("link", { name: "Sign in" }).click();
  await signIn(page, { email, password });
  await expect(page).toHaveURL("/dg/dashboard");
});

test("a referred stranger verifies on another device and becomes a guardian", async ({
  page,
  openAs,
  apiAs,
  newGuardian,
  linkInMail,
}) => {
  const referrer = await newGuardian();
  const username = `friend-of-${referrer.username}`;
  const email = `${username}@ronda.test`;
  const password = "Lampu-Kopi-Jalan-47";

  await page.goto(referralPath(`${referrer.username}`));
  await expect(page.getByText(`@${referrer.username} invites`)).toBeVisible();
  await page.getByLabel("Full name").fill("Dimas Prakoso");
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(heading(page, "Check your e-mail")).toBeVisible();

  const phone = await openAs("visitor", await linkInMail(email));
  await phone.getByLabel("Password", { exact: true }).fill(password);
  await phone.getByRole("button", { name: "Verify and sign in" }).click();
  await expect(phone).toHaveURL("/onboard/guardian");
  await expect(page).toHaveURL("/onboard/guardian");

  const field = page.getByLabel("Username");
  await field.fill(`${referrer.username}`);
  await expect(field).toHaveAccessibleDescription(/is taken/);
  await field.fill(username);
  await expect(field).toHaveAccessibleDescription(/is available/);
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("link", { name: "Back" }).click();
  await expect(field).toHaveValue(username);
  await expectAccessible(page);

  await page.goto("/onboard");
  await page.getByRole("button", { name: "Android" }).click();
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(page).toHaveURL("/dg/dashboard");

  const api = await apiAs(referrer);
  const { referral } = await api(listReferrals, { query: {} });
  expect(referral).toMatchObject([{ username }]);
});

test("sign-in asks for the second factor, and takes a recovery code", async ({
  page,
  apiAs,
  newGuardian,
  consoleErrors,
}) => {
  consoleErrors.allow(/401.*sign-in/);
  const guardian = await newGuardian();
  const api = await apiAs(guardian);
  const { secret } = await api(beginTwoFactor, {
    body: { current_password: guardian.password },
  });
  const { recovery_codes } = await api(enableTwoFactor, {
    body: { code: new TOTP({ secret }).generate() },
  });

  await page.goto("/dg/wallet");
  await signIn(page, guardian);
  const code = page.getByLabel("Authentication code");
  await code.fill("12345");
  await code.press("Enter");
  await expect(code).toHaveAccessibleDescription(/code is wrong/);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Use a recovery code" }).click();
  await page.getByLabel("Recovery code").fill(`${recovery_codes[0]}`);
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page).toHaveURL("/dg/wallet");
});
