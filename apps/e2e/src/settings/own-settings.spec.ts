import { ownProfile } from "@ronda/contract";
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, heading, signIn, test } from "../support";
import { cameraPhoto, WHERE_TAKEN } from "./camera-photo";

test("a guardian sets a photo, a phone number and a language", async ({
  newGuardian,
  openAs,
  apiAs,
}) => {
  const guardian = await newGuardian();
  const page = await openAs(guardian, "/dg/setting/profile");
  const photo = page.getByRole("group", { name: "Photo" });
  const picker = photo.locator("input");

  await picker.setInputFiles({
    name: "cv.png",
    mimeType: "image/png",
    buffer: Buffer.from("%PDF-1.7"),
  });
  await expect(photo).toContainText("cv.png: This file is damaged");
  await picker.setInputFiles(await cameraPhoto(page));
  await expect(photo.locator("img")).toHaveJSProperty("naturalWidth", 256);
  await expect(photo.locator("img")).toHaveJSProperty("naturalHeight", 512);

  const phone = page.getByLabel("Phone number");
  const language = page.getByRole("combobox", { name: "Language" });
  const save = page.getByRole("button", { name: "Save changes" });
  await phone.fill("0812");
  await save.click();
  await expect(phone).toHaveAccessibleDescription(/^Enter a phone number/);
  await phone.fill("0812-3456 7890");
  await page.getByRole("button", { name: "Android" }).click();
  await language.click();
  await page.getByRole("option", { name: "Bahasa Indonesia" }).click();
  await save.click();
  await expect(page.getByText("Profil disimpan.")).toBeVisible();
  await expect(page.getByLabel("Nomor telepon")).toHaveValue("+6281234567890");
  await page.reload();
  await expect(heading(page, "Pengaturan")).toBeVisible();

  // The top bar's switch reaches the form, and spares what is being typed.
  await page.getByLabel("Kota").fill("Makassar");
  await page.getByRole("button", { name: "Bahasa: Indonesia" }).click();
  await page.getByRole("menuitem", { name: "English" }).click();
  await expect(language).toHaveText("English");
  await save.click();
  await expect(page.getByText("Profile saved.")).toBeVisible();

  const { profile } = await (await apiAs(guardian))(ownProfile);
  expect(profile).toMatchObject({
    phone: "+6281234567890",
    skills: ["web", "android"],
    city: "Makassar",
    language: "en",
  });
  const stored = await page.request.get(profile.photo ?? "");
  expect(stored.headers()["content-type"]).toBe("image/jpeg");
  expect((await stored.body()).includes(WHERE_TAKEN)).toBe(false);
});

test("a company's owner changes the password and ends another device", async ({
  newCompany,
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/422.*change-password/, /401/);
  const owner = await newCompany();
  const password = "Kopi-Tubruk-Jam-Lima";
  const page = await openAs(owner, "/dc/setting/profile");

  await page.getByRole("tab", { name: "Security" }).click();
  await page.getByRole("button", { name: "Change password" }).click();
  const current = page.getByLabel("Current password");
  await current.fill("Not-The-Password-1");
  await page.getByLabel("New password").fill(password);
  await page.getByRole("button", { name: "Save password" }).click();
  await expect(current).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  await current.fill(owner.password);
  await current.press("Enter");

  const devices = page
    .getByRole("region", { name: "Signed-in devices" })
    .getByRole("listitem");
  await expect(devices).toHaveText([/This device/]);

  const other = await openAs({ ...owner, password }, "/dc/setting/profile", {
    userAgent:
      "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0",
  });
  await expect(other.getByLabel("Full name")).toHaveValue(owner.full_name);
  await page.reload();
  await page
    .getByRole("button", { name: "Sign out Firefox on Android" })
    .click();
  await page.getByRole("button", { name: "Sign out", exact: true }).click();
  await expect(devices).toHaveText([/This device/]);
  await other.reload();
  await expect(other).toHaveURL(/\/login\?redirect=/);
});

test("a guardian exports their data and deletes their account", async ({
  newGuardian,
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const guardian = await newGuardian();
  const page = await openAs(guardian, "/dg/setting/privacy");

  await page.getByRole("button", { name: "Export my data" }).click();
  await page.getByLabel("Current password").fill(guardian.password);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("ronda-my-data.json");
  const data = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(JSON.stringify(data)).toContain(guardian.email);

  await page.getByRole("button", { name: "Delete my account" }).click();
  await page.getByLabel("Current password").fill(guardian.password);
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("Your account is deleted.")).toBeVisible();

  await signIn(page, guardian);
  await expect(page.locator("form").getByRole("alert")).toBeVisible();
  await expect(page).toHaveURL(/\/login/);
});
