import { changeFindingStatus, walletIncome } from "@ronda/contract";
import { formatRupiah } from "@ronda/domain";
import { expect, submitFinding, failOneRead, test } from "./support";

// No other test changes the findings of company2, so its figures hold still.
test("each figure on a company's home counts the list behind it", async ({
  openAs,
}) => {
  const page = await openAs("company2", "/dc/dashboard/overview");

  await page.getByRole("button", { name: "365 days" }).click();
  await expect(page).toHaveURL(/period=/);

  for (const name of [
    /^Open findings \d+/,
    /^Received \d+$/,
    /^Fixed \d+$/,
    /^Medium \d+$/,
    /: Findings \d+$/,
  ]) {
    const figure = page.getByRole("main").getByRole("link", { name }).first();
    const [count] = (await figure.innerText()).match(/\d+/) ?? [];
    await figure.click();
    await expect(page.getByText(` of ${count} data`)).toBeVisible();
    await page.goBack();
  }

  const rewards = page.getByRole("link", { name: /^Rewards Rp/ });
  const [amount = ""] = (await rewards.innerText()).match(/[\d.]+/) ?? [];
  await rewards.click();
  await expect(page.getByRole("region", { name: "Summary" })).toContainText(
    new RegExp(`Rewards.Rp.${amount}`),
  );
});

test("finance's home shows money and asks for no findings", async ({
  openAs,
}) => {
  const page = await openAs("finance");
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("/di/dashboard");

  await expect(
    page.getByRole("link", { name: /^Money in Rp [\d.]+/ }),
  ).toBeVisible();
  await expect(
    page.getByRole("region", { name: "Open bug bounty programs" }),
  ).toContainText("Lapak Seruni");
  expect(requests.filter((url) => url.includes("/program/report/"))).toEqual(
    [],
  );
});

test("a figure that failed to load is not shown as zero", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/ledger\/summary/);
  const page = await openAs("finance");
  await failOneRead(page, "**/ledger/summary?*");
  await page.goto("/di/dashboard");

  const paid = page.getByRole("link", { name: /^Money out Rp/ });
  await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(4);
  await expect(paid).toBeHidden();
  await page.getByRole("button", { name: "Try again" }).first().click();
  await expect(paid).toBeVisible();
});

test("a reward reaches the wallet without a reload", async ({
  apiAs,
  openAs,
}) => {
  const guardian = await apiAs("guardian");
  const admin = await apiAs("admin");
  const title = `Wallet ${crypto.randomUUID()}`;
  const { _id: id } = await submitFinding(
    guardian,
    await apiAs("company"),
    title,
  );
  const page = await openAs("guardian", "/dg/dashboard");
  await expect(page.getByRole("region", { name: "Rank" })).toContainText(
    /[\d.]+ more points to \w+/,
  );
  await page.getByRole("link", { name: /^Wallet balance/ }).click();
  await expect(page.getByRole("tab", { name: "History" })).toBeVisible();

  for (const status of ["review", "validate", "validate-success"] as const) {
    await admin(changeFindingStatus, { params: { id }, body: { status } });
  }

  const row = page.getByRole("row", { name: title });
  await expect(row).toContainText("+Rp 7.625.000");
  await expect(row).toContainText("15.25");
  await expect(row.getByRole("link")).toHaveAttribute(
    "href",
    `/dg/submission/detail/${id}`,
  );
  await expect(async () => {
    const { total_balance } = await guardian(walletIncome);
    expect(await page.getByRole("main").textContent()).toContain(
      `Available balance${formatRupiah(total_balance)}`,
    );
  }).toPass();
});
