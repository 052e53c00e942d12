import { acceptWelcome } from "@ronda/contract";
import { expect, expectAccessible, heading, test } from "./support";
import { PASSWORD } from "./support/accounts";
import { apiOver } from "./support/api";

const button = (scope, name) =>
  scope.getByRole("button", { name, exact: true });

async function chooseRole(page, name) {
  await page
    .getByRole("dialog")
    .getByRole("combobox", { name: "Role" })
    .click();
  await page.getByRole("option", { name }).click();
}

test("an owner makes a role, and invites, moves and removes a member", async ({
  newCompany,
  newHttp,
  openAs,
  linkInMail,
}) => {
  const owner = await newCompany();
  const auditor = { email: `auditor.${owner.email}`, password: PASSWORD };
  const page = await openAs(owner, "/dc/organization/setting/roles");
  const dialog = page.getByRole("dialog");
  const box = (name) => dialog.getByRole("checkbox", { name });

  await test.step("makes a role", async () => {
    await button(page, "New role").click();
    await dialog.getByLabel("Role name").fill("Auditor");
    await button(dialog, "Save role").click();
    await expect(dialog).toContainText("Choose at least one permission.");

    await box("Everything but administration").check();
    await expect(box("Read findings")).toBeChecked();
    await expect(box("Edit roles")).not.toBeChecked();
    await box("Everything but administration").uncheck();
    await box("Read the audit log").check();
    await expectAccessible(page);
    await button(dialog, "Save role").click();
    await expect(page.getByRole("row", { name: /^Auditor/ })).toContainText(
      "Read the audit log",
    );
  });

  await test.step("invites someone into it", async () => {
    await page.getByRole("tab", { name: "Members" }).click();
    await button(page, "Invite member").click();
    await dialog.getByLabel("E-mail").fill(auditor.email.toUpperCase());
    await chooseRole(page, "Auditor");
    await button(dialog, "Send invitation").click();
    await expect(
      page.getByRole("table", { name: "Open invitations" }),
    ).toContainText(auditor.email);

    const token = (await linkInMail(auditor.email)).replace("/welcome/", "");
    await apiOver(await newHttp())(acceptWelcome, {
      body: { token, full_name: "Ayu Lestari", password: PASSWORD },
    });
  });

  await test.step("who gets the audit log, and nothing that would fail", async () => {
    const theirs = await openAs(auditor, "/dc/dashboard/overview");
    await expect(theirs.getByText("Your role covers neither")).toBeVisible();
    await expect(theirs.getByRole("link", { name: "Findings" })).toBeHidden();
    await theirs.getByRole("link", { name: "Audit log" }).click();
    await expect(theirs.getByRole("tab")).toHaveText(["Audit log"]);
    await expect(theirs.getByRole("table")).toContainText(owner.full_name);
    await theirs.close();
  });

  await test.step("moves and removes them", async () => {
    await page.reload();
    const row = page.getByRole("row", { name: /Ayu Lestari/ });
    await button(row, "Change role: Ayu Lestari").click();
    await chooseRole(page, "Viewer");
    await button(dialog, "Change role").click();
    await expect(row).toContainText("Viewer");

    await button(row, "Remove: Ayu Lestari").click();
    await button(dialog, "Remove").click();
    await expect(dialog).toBeHidden();
    await expect(page.getByText("Displaying 1 - 1 of 1 data")).toBeVisible();
    await expect(row).toBeHidden();
  });

  await test.step("finds it all in the audit log", async () => {
    await page.getByRole("tab", { name: "Audit log" }).click();
    await button(page, "Category").click();
    await page.getByRole("checkbox", { name: "Permissions" }).check();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("row")).toContainText([
      /Removed from the team Ayu/,
      /Auditor.*Viewer/,
      /Invitation sent/,
      /Role created.*Auditor/,
    ]);
  });
});

test("an owner edits the company's profile", async ({ newCompany, openAs }) => {
  const page = await openAs(await newCompany(), "/dc/setting/company");
  const phone = page.getByLabel("Contact phone");
  const country = page.getByRole("combobox", { name: "Country" });
  await expect(heading(page, "My Company")).toBeVisible();

  await page.getByLabel("Company name").fill("PT Kopi Senja");
  await country.fill("singa");
  await page.getByRole("option", { name: "Singapore" }).click();
  await phone.fill("12");
  await button(page, "Save changes").click();
  await expect(phone).toHaveAccessibleDescription(/Enter a phone number/);

  await phone.fill("0812-3456-7890");
  await button(page, "Save changes").click();
  await expect(page.getByRole("banner")).toContainText("PT Kopi Senja");
  await page.reload();
  await expect(phone).toHaveValue("+6281234567890");
  await expect(country).toHaveValue("Singapore");
});
