import { expect, expectAccessible } from "../support";
import { test, timeline } from "./scene";

test("an internal note reaches the company and never the guardian", async ({
  findingAt,
  openFinding,
}) => {
  const finding = await findingAt("validate");
  const admin = await openFinding("admin", finding);

  await admin
    .getByRole("button", { name: "Internal note", exact: true })
    .click();
  await admin
    .getByRole("textbox", { name: "Internal note" })
    .fill("Same root cause as last month.");
  await admin.getByRole("button", { name: "Add internal note" }).click();
  await expect(timeline(admin)).toContainText(
    /Hidden from the reporter.*Same root cause/,
  );
  await expect(
    admin.getByRole("textbox", { name: "Internal note" }),
  ).toHaveText("");
  await expectAccessible(admin);

  await admin.getByRole("button", { name: "Comment", exact: true }).click();
  await admin.getByRole("textbox", { name: "Comment" }).fill("Thank you.");
  await admin.getByRole("button", { name: "Send comment" }).click();
  await expect(timeline(admin)).toContainText("Thank you.");

  const company = await openFinding("company", finding);
  await expect(timeline(company)).toContainText("Same root cause");
  const guardian = await openFinding("guardian", finding);
  await expect(timeline(guardian)).toContainText("Thank you.");
  await expect(guardian.getByText(/Same root cause|Internal note/)).toHaveCount(
    0,
  );
});

test("asking for information hands the turn to the reporter until they answer", async ({
  findingAt,
  openFinding,
}) => {
  const finding = await findingAt("review");
  const admin = await openFinding("admin", finding);

  await admin.getByLabel("Needs more information").check();
  await admin.getByRole("button", { name: "Ask the reporter" }).click();
  await expect(admin.getByText("This field is required.")).toBeVisible();
  await admin.getByRole("textbox", { name: "Comment" }).fill("Which browser?");
  await admin.getByRole("button", { name: "Ask the reporter" }).click();
  await expect(
    admin.getByText(`Waiting on ${finding.reporter?.full_name}`),
  ).toBeVisible();
  await expect(admin.getByLabel("Needs more information")).not.toBeChecked();

  const guardian = await openFinding("guardian", finding);
  await expect(guardian.getByText("Waiting on you")).toBeVisible();
  await guardian.getByRole("textbox", { name: "Comment" }).fill("Firefox.");
  await guardian.getByRole("button", { name: "Send comment" }).click();

  await expect(timeline(admin)).toContainText("Firefox.");
  await expect(admin.getByText("Waiting on you")).toBeVisible();
});
