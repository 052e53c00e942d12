import type { Page } from "@playwright/test";
import { expect, test } from "./support";

const BOUNTY = "Dompet Kirana Bug Bounty";

async function open(page: Page, name: string) {
  await page.getByRole("searchbox", { name: "Search programs" }).fill(name);
  await expect(page.getByText("Displaying 1 - 1 of 1 data")).toBeVisible();
  await page.getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
}

const region = (page: Page, name: string) =>
  page.getByRole("region", { name, exact: true });

const submitLink = (page: Page) =>
  page.getByRole("link", { name: "Submit Report" });

test("a guardian reads what each asset pays", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/program/bbp");
  await open(page, BOUNTY);

  await expect(page.getByRole("tab")).toHaveText([
    "Policy",
    "Scope",
    "Thanks",
    "Changes",
  ]);
  await expect(region(page, "Policy")).toContainText("Safe harbour");
  await expect(region(page, "Rewards")).toContainText("Total Bounty Paid");
  await expect(region(page, "Budget")).toBeHidden();
  await expect(submitLink(page)).toHaveAttribute(
    "href",
    /^\/dg\/program\/report\/[\w-]+$/,
  );

  await page.getByRole("tab", { name: "Scope" }).click();
  await expect(page).toHaveURL(/tab=scope/);
  await page.reload();
  const cells = (name: string) =>
    page.getByRole("row", { name }).getByRole("cell");
  await expect(cells("app.dompetkirana.example")).toHaveText([
    /Website/,
    "Rp 125.000 – Rp 4.875.000",
    "Rp 5.000.000 – Rp 8.625.000",
    "Rp 8.750.000 – Rp 11.125.000",
    "Rp 11.250.000 – Rp 12.500.000",
  ]);
  await expect(cells("*.dompetkirana.example")).toHaveText([
    /Paid up to High/,
    "–",
    "Rp 2.000.000 – Rp 3.450.000",
    "Rp 3.500.000 – Rp 4.450.000",
    "Rp 4.450.000",
  ]);
});

test("a disclosure program offers points", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/program/vdp");
  await open(page, "Klinik Cempaka Disclosure");

  await expect(region(page, "Rewards")).toContainText("22.5 – 25 points");
  await expect(region(page, "Rewards")).not.toContainText("Rp");
});

test("a program on hold takes no report", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/program?status=hold");
  await open(page, "Kurir Camar Bug Bounty");

  await expect(page.getByText("not taking new reports")).toBeVisible();
  await expect(submitLink(page)).toBeHidden();
});

test("a private program looks missing to an outsider", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/404.*program\/detail/);
  const member = await openAs("guardian", "/dg/program");
  await open(member, "Kirana PayLater Pentest");
  await expect(member.getByText("PRIVATE", { exact: true })).toBeVisible();
  await expect(member.getByText(/^Deadline \d\d \w{3} \d{4}$/)).toBeVisible();
  await expect(region(member, "Program Detail")).toContainText("200 hours");

  const outsider = await openAs("guardian2", member.url());
  await expect(outsider.getByText("Not found")).toBeVisible();
});

test("an invitation must be accepted before reporting", async ({ openAs }) => {
  const page = await openAs("guardian", "/dg/program/invited");
  await open(page, "Teluk Mutiara Mobile Banking");
  await expect(page.getByText("You are invited to this program")).toBeVisible();
  await expect(submitLink(page)).toBeHidden();

  await page.getByRole("button", { name: "Reject" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Cancel" })
    .click();
  await page.getByRole("button", { name: "Accept" }).click();

  await expect(page.getByText("Invitation accepted")).toBeVisible();
  await expect(submitLink(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Nothing matches")).toBeVisible();
});

test("a rejected invitation takes its program away", async ({ openAs }) => {
  const name = "Teluk Mutiara Mobile Banking";
  const page = await openAs("kevin", "/dg/program/invited");
  await open(page, name);
  await page.getByRole("button", { name: "Reject" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Reject" })
    .click();

  await expect(page.getByText("Invitation rejected")).toBeVisible();
  await expect(page).toHaveURL("/dg/program");
  await page.getByRole("searchbox", { name: "Search programs" }).fill(name);
  await expect(page.getByText("Nothing matches")).toBeVisible();
});

test("a profiling program opens on its scope, with no cards", async ({
  openAs,
}) => {
  const page = await openAs("guardian", "/dg/program/assessment");
  await open(page, "Teluk Mutiara Exposure Profile");
  await expect(page.getByRole("tab")).toHaveText([
    "Scope",
    "Engagement",
    "Exposure",
    "Changes",
    "Credentials",
  ]);
  await expect(region(page, "Assets in scope")).toContainText(
    "*.telukmutiara.example",
  );
  await expect(region(page, "Program Summary")).toBeHidden();
});

test("a company sees its program's budget, submissions and summary", async ({
  openAs,
}) => {
  const page = await openAs("company", "/dc/bounty/program");
  await open(page, BOUNTY);
  await expect(region(page, "Budget")).toContainText(/AvailableRp [\d.]+/);
  await expect(submitLink(page)).toBeHidden();

  await page.getByRole("tab", { name: "Submissions" }).click();
  const rows = page
    .getByRole("table", { name: "Findings" })
    .locator("tbody tr");
  await expect(rows.filter({ hasText: BOUNTY })).toHaveCount(10);

  await page.getByRole("tab", { name: "Summary" }).click();
  await expect(region(page, "Findings by asset")).toContainText(
    "api.dompetkirana.example",
  );
});

test("a drafted assessment reads SUBMIT", async ({ openAs }) => {
  const page = await openAs("company", "/dc/assessment/program?type=pva");
  await expect(page.getByRole("row", { name: "Office Network" })).toContainText(
    "SUBMIT",
  );
  await expect(page.getByRole("link", { name: "PayLater" })).toBeHidden();
});

test("finance gets counts and money, but no policy or submissions", async ({
  openAs,
}) => {
  const page = await openAs("finance", "/di/program");
  await open(page, BOUNTY);
  await page.goto(`${page.url()}/submissions`);

  await expect(page.getByRole("tab")).toHaveText([
    "Scope",
    "Thanks",
    "Summary",
    "Leaderboard",
  ]);
  await expect(region(page, "Assets in scope")).toBeVisible();
  await expect(region(page, "Budget")).toBeVisible();
  await expect(region(page, "Scope details")).toBeHidden();
});
