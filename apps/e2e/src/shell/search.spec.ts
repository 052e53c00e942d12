import { expect, expectAccessible, heading, test } from "../support";

test("a company finds pages and records by keyboard", async ({ openAs }) => {
  const page = await openAs("company", "/dc/notification");
  const palette = page.getByRole("dialog", { name: "Search" });
  const field = palette.getByRole("combobox");
  const button = page.getByRole("button", { name: "Search", exact: true });
  const active = palette.getByRole("option", { selected: true });
  const findings = palette.getByRole("group", { name: "Findings" });

  await test.step("Escape gives the focus back", async () => {
    await button.click();
    await expect(field).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button).toBeFocused();
  });

  await test.step("a page is found in the other language", async () => {
    await page.keyboard.press("Control+k");
    await field.fill("aset");
    await expect(active).toHaveText(/^Assets\s*Company$/);
    await field.press("Enter");
    await expect(heading(page, "Assets")).toBeVisible();
  });

  await test.step("an older text's results go at once", async () => {
    await page.keyboard.press("Control+k");
    await field.fill("injection");
    await expect(findings).toBeVisible();
    await expectAccessible(page);
    await field.fill("no such thing");
    expect(await findings.count()).toBe(0);
    await expect(palette.getByText("Nothing found")).toBeVisible();
  });

  await test.step("a reference leads to its finding, and see all to the list", async () => {
    await field.fill("injection");
    const first = findings.getByRole("option").first();
    const path = await first.getAttribute("href");
    const [reference] = /RND-\w+/.exec(await first.innerText());
    await field.fill(reference);
    await expect(active).toHaveAttribute("href", path);

    await field.fill(reference.slice(0, -1));
    await expect(findings).toBeVisible();
    await field.press("ArrowUp");
    await expect(active).toHaveText("See all in Findings");
    await field.press("Enter");
    await expect(page).toHaveURL(/findings\?search=RND-/);
    await expect(page.locator(`main a[href^="${path}"]`)).toBeVisible();
  });
});
