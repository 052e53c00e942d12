import type { Page } from "@playwright/test";
import { expect, expectNoSidewaysScroll, PHONE } from "../support";
import { choose, confirm, expectStatus, test } from "./scene";

const rows = (page: Page) =>
  page.getByRole("list", { name: "Queue" }).getByRole("link");
const selected = (page: Page) =>
  page
    .getByRole("region", { name: "Selected report" })
    .getByRole("heading")
    .first();
const next = (page: Page) => page.getByRole("link", { name: "Next" }).click();

/** Titles that one search finds, since other tests fill the same queue. */
function batchOf(size: number) {
  const mark = crypto.randomUUID();
  return {
    titles: Array.from({ length: size }, (_, index) => `${mark} ${index}`),
    path: `/di/report?waiting=true&search=${mark}`,
  };
}

test("the queue opens on what waits for triage", async ({
  findingAt,
  openAs,
}) => {
  await findingAt("submit");
  const page = await openAs("admin", "/di/report");

  await expect(page).toHaveURL(/\?waiting=true&finding=/);
  await expect(page.getByRole("tab", { selected: true })).toHaveText(
    "To triage",
  );
});

test("a triager works from the oldest, and keeps their place", async ({
  findingAt,
  openAs,
}) => {
  const { titles, path } = batchOf(3);
  for (const title of titles) await findingAt("submit", title);
  const page = await openAs("admin", path);
  await expect(rows(page)).toHaveText(titles);
  await expect(selected(page)).toHaveText(titles[0]);

  await next(page);
  await expect(page.getByText("2 of 3")).toBeVisible();
  await page.reload();
  await expect(selected(page)).toHaveText(titles[1]);
  await choose(page, "Start review");
  await choose(page, "Validate");
  await confirm(page);

  await expectStatus(page, "Validating");
  await expect(rows(page)).toHaveText([titles[0], titles[2]]);
  await next(page);
  await expect(selected(page)).toHaveText(titles[2]);
});

test("an unsent note stays with its own finding, and stays internal", async ({
  findingAt,
  openAs,
}) => {
  const { titles, path } = batchOf(2);
  for (const title of titles) await findingAt("submit", title);
  const page = await openAs("admin", path);
  const note = page.getByRole("textbox", { name: "Internal note" });
  await page
    .getByRole("button", { name: "Internal note", exact: true })
    .click();
  await note.fill("Only about the first.");

  await next(page);
  await expect(selected(page)).toHaveText(titles[1]);
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveText("");

  await rows(page).first().click();
  await expect(note).toHaveText("Only about the first.");
});

test("on a phone, the list and the finding take turns", async ({
  findingAt,
  openAs,
}) => {
  const { titles, path } = batchOf(2);
  for (const title of titles) await findingAt("submit", title);
  const page = await openAs("admin", path, { viewport: PHONE });
  await expect(rows(page)).toHaveCount(2);
  await expect(selected(page)).toBeHidden();

  await rows(page).first().click();
  await expect(selected(page)).toHaveText(titles[0]);
  await expect(rows(page)).toHaveCount(0);
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "Back to the queue" }).click();
  await expect(rows(page)).toHaveText(titles);
});

test("the way on leads across pages", async ({ findingAt, openAs }) => {
  const { titles, path } = batchOf(11);
  for (const title of titles) await findingAt("submit", title);
  const page = await openAs("admin", path);

  await rows(page).nth(9).click();
  await expect(page.getByText("10 of 11", { exact: true })).toBeVisible();
  await next(page);

  await expect(selected(page)).toHaveText(titles[10]);
  await expect(page.getByRole("link", { name: "Next" })).toBeDisabled();
});
