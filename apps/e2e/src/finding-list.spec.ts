import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  submitFinding,
  failOneRead,
  test,
} from "./support";

const FINDINGS = "/dc/dashboard/findings";

test("a search finds a finding by its title, which stays text", async ({
  apiAs,
  openAs,
}) => {
  const mark = `100%_${crypto.randomUUID()}`;
  const title = `<img src=x> ${mark}`;
  const finding = await submitFinding(
    await apiAs("guardian"),
    await apiAs("company"),
    title,
  );
  const page = await openAs("guardian", "/dg/submission?page=2");

  await page.getByRole("searchbox", { name: "Search findings" }).fill(mark);
  await expect(page.getByText("Displaying 1 - 1 of 1 data")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("link", { name: title })).toHaveAttribute(
    "href",
    `/dg/submission/detail/${finding._id}`,
  );
  await expect(page.getByRole("row", { name: mark })).toContainText(
    "Medium 6.1",
  );

  await page.getByRole("button", { name: "Date submitted" }).click();
  await page.getByRole("button", { name: "Last week" }).click();
  await expect(page).toHaveURL(/date=/);
  await page.reload();
  await expect(page.getByRole("link", { name: title })).toBeVisible();

  await page.getByRole("button", { name: "Severity" }).first().click();
  await page.getByRole("checkbox", { name: "Critical" }).check();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Clear search and filters" }).click();
  await expect(page).toHaveURL("/dg/submission");
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("filters narrow the table, and Back undoes them", async ({ openAs }) => {
  const page = await openAs("company", FINDINGS);
  const rows = page.locator("tbody tr");
  const pick = async (
    filter: string,
    role: "checkbox" | "radio",
    ...names: string[]
  ) => {
    await page
      .getByRole("button", { name: filter, exact: true })
      .first()
      .click();
    for (const name of names) await page.getByRole(role, { name }).check();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  };

  await pick("Status", "checkbox", "Resolved");
  await pick("Severity", "checkbox", "Medium", "High");
  await expect(page.getByRole("button", { name: "Clear all" })).toBeHidden();
  await pick("Program", "radio", "Kirana Merchant Private Bounty");

  const matching = /Kirana Merchant.*(Medium|High).*Resolved/;
  await expect(rows.filter({ hasNotText: matching })).toHaveCount(0);
  await expect(rows.first()).toBeVisible();

  await page.getByRole("button", { name: "Clear all" }).click();
  await expect(page).toHaveURL(FINDINGS);
  await page.goBack();
  await expect(
    page.getByRole("button", { name: "Status: Resolved" }),
  ).toBeVisible();
});

test("the table sorts and pages", async ({ openAs }) => {
  const page = await openAs("company", `${FINDINGS}?status=resolve`);
  const table = page.getByRole("table");

  await table.getByRole("button", { name: "Severity" }).click();
  await expect(table.getByRole("row").nth(1)).toContainText("Critical");

  await page.getByRole("button", { name: "Next page" }).click();
  await expect(
    page.getByText(/^Displaying 11 - 20 of \d+ data$/),
  ).toBeVisible();

  await page.getByRole("combobox", { name: "Rows per page" }).click();
  await page.getByRole("option", { name: "30 / page" }).click();
  await expect(table.locator("tbody tr")).toHaveCount(30);
  await expect(page).toHaveURL(
    `${FINDINGS}?status=resolve&sort=-cvss_score&limit=30`,
  );
});

test("a mangled address still shows the list", async ({ openAs }) => {
  const page = await openAs(
    "company",
    `${FINDINGS}?page=999&limit=-1&sort=x&status=a,b%7C&program=1&date=2026-02-31..x&waiting=%00`,
  );
  await expect(
    page.getByText(/^Displaying \d+ - (\d+) of \1 data$/),
  ).toBeVisible();
});

test("a list that failed to load can be tried again", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/report\/list/);
  const page = await openAs("company");
  await failOneRead(page, "**/report/list*");
  await page.goto(FINDINGS);

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("table", { name: "Findings" })).toBeVisible();
});

test("on a phone, rows are cards and filters are in a drawer", async ({
  openAs,
}) => {
  const page = await openAs("company", FINDINGS, { viewport: PHONE });
  const cards = page
    .getByRole("list", { name: "Findings" })
    .getByRole("listitem");

  await page.getByRole("button", { name: "Filters" }).click();
  await page.getByRole("checkbox", { name: "Rejected" }).check();
  await expectAccessible(page);
  await expect(page).toHaveURL(FINDINGS);
  await page.getByRole("button", { name: "Apply" }).click();

  await expect(page.getByRole("button", { name: "Filters (1)" })).toBeVisible();
  await expect(cards.first()).toContainText("Rejected");
  await expect(cards.filter({ hasNotText: "Rejected" })).toHaveCount(0);
  await expectNoSidewaysScroll(page);
});
