import { bell, expect, switchToIndonesian, test } from "./support";

const TOO_FAST = {
  status: 429,
  json: { code: "too_fast", message: "Slow down." },
};

test("a first load that is refused shows in the page, with no toast", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/404/);
  const path = `/dg/program/detail/${crypto.randomUUID()}`;
  const page = await openAs("guardian", path);

  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "Not found",
  );
  expect(await page.getByRole("alert").count()).toBe(1);
});

test("a refused refetch is toasted once, and the page keeps its data", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/429/);
  const page = await openAs("guardian", "/dg/notification");
  const rows = page.getByRole("main").getByRole("listitem");
  await expect(rows).toHaveCount(20);
  await page.route("**/api/**", (route) => route.fulfill(TOO_FAST));

  await switchToIndonesian(page);

  await expect(
    page.getByRole("alert").filter({ hasText: "Slow down." }),
  ).toHaveCount(1);
  await expect(rows).toHaveCount(20);
});

test("a refused write is toasted, above an open dialog too", async ({
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/429/);
  const page = await openAs("guardian", "/");
  await page.route("**/read-all", (route) => route.fulfill(TOO_FAST));

  await bell(page).click();
  await page.getByRole("button", { name: "Mark all as read" }).click();

  await expect(page.getByRole("alert")).toHaveText("Slow down.");
});
