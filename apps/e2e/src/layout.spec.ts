import {
  expect,
  expectAccessible,
  PHONE,
  switchToIndonesian,
  test,
} from "./support";

test("the language is switched, refetched in, and kept", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/notification");
  const rows = page.getByRole("main").getByRole("listitem");
  const english = await rows.locator("p").first().innerText();

  await switchToIndonesian(page);
  await expect(page.getByRole("status")).toHaveText("Bahasa Berhasil Diganti");
  await expect(page.locator("html")).toHaveAttribute("lang", "id");
  await expect(rows.filter({ hasText: english })).toHaveCount(0);

  await page.reload();
  await expect(page).toHaveTitle("Notifikasi · Ronda");
  await page.getByRole("button", { name: "Bahasa" }).click();
  await page.getByRole("menuitem", { name: "English" }).click();
  await expect(page.getByRole("status")).toHaveText("Switch Language Success");
});

test("the icon rail and the dark scheme are kept", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/wallet");
  await page.getByRole("button", { name: "Collapse menu" }).click();
  await page.getByRole("button", { name: "Switch to dark mode" }).click();
  await page.reload();

  const menu = page.getByRole("navigation", { name: "Main menu" });
  const wallet = menu.getByRole("link", { name: "Wallet" });
  await expect(wallet).toHaveAttribute("aria-current", "page");
  await expect(menu).toHaveCSS("width", "64px");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expectAccessible(page);
});

test("a phone's menu is a drawer that closes on navigation", async ({
  openAs,
}) => {
  const page = await openAs("guardian", "/", { viewport: PHONE });
  const menu = page.getByRole("navigation", { name: "Main menu" });
  await page.getByRole("button", { name: "Open menu" }).click();
  const wallet = menu.getByRole("link", { name: "Wallet" });
  await expect(wallet).toBeVisible();
  await expectAccessible(page);

  await wallet.click();
  await expect(page).toHaveURL("/dg/wallet");
  await expect(menu).toBeHidden();
});

test("the first Tab offers to skip to the content", async ({ openAs }) => {
  const page = await openAs("company", "/dc/notification");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();

  await page.keyboard.press("Tab");
  await expect(page.getByText("Skip to content")).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});

for (const [account, from, to] of [
  ["guardian", "/c/wallet", "/dg/wallet"],
  ["company", "/c/wallet", "/dc/dashboard/overview"],
  ["company", "/c/notification", "/dc/notification"],
  ["company", "/dc", "/dc/dashboard/overview"],
  ["company", "/r/profile", "/dc/setting/profile"],
  ["guardian", "/redirect/dg/wallet?page=1", "/dg/wallet?page=1"],
  ["admin", "/", "/di/dashboard"],
  ["finance", "/di/report", "/di/dashboard"],
] as const) {
  test(`${from} leads ${account} to ${to}`, async ({ openAs }) => {
    await expect(await openAs(account, from)).toHaveURL(to);
  });
}

for (const path of ["/nowhere", "/dg/nowhere"]) {
  test(`${path} is not found, and offers the way home`, async ({ openAs }) => {
    const page = await openAs("guardian", path);
    await expect(page.getByRole("heading")).toHaveText("PAGE NOT FOUND");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Go to Home" }).click();
    await expect(page).toHaveURL("/dg/dashboard");
  });
}
