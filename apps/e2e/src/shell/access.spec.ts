import * as contract from "@ronda/contract";
import { URI } from "otpauth";
import { credentialsOf, expect, heading, test } from "../support";

const AUDIT = "/dc/organization/setting/audit";

test("an open tab follows a change of role, a demand for two-factor and a removal", async ({
  openAs,
  apiAs,
  newCompany,
  linkInMail,
  consoleErrors,
}) => {
  consoleErrors.allow(/401|403/);
  const owner = await apiAs(await newCompany());
  const { role: roles } = await owner(contract.listRoles);
  const roleId = (name: string) =>
    `${roles.find(({ built_in }) => built_in === name)?._id}`;
  const email = `member-${crypto.randomUUID()}@ronda.test`;
  const { password } = credentialsOf("company");
  await owner(contract.inviteMember, {
    body: { email, role: roleId("manager") },
  });
  const token = (await linkInMail(email)).replace("/welcome/", "");
  await owner(contract.acceptWelcome, {
    body: { token, full_name: "Dewi", password },
  });
  const { _id: id } = await (await apiAs({ email, password }))(contract.me);

  const page = await openAs({ email, password }, "/dc/notification");
  const auditLink = page.getByRole("link", { name: "Audit log" });
  await expect(auditLink).toBeVisible();
  await owner(contract.changeMemberRole, {
    params: { id },
    body: { role: roleId("viewer") },
  });
  await auditLink.click();
  await expect(heading(page, "Your role cannot open this page")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Read the audit log");
  await expect(auditLink).toBeHidden();

  const { uri } = await owner(contract.beginTwoFactor, {
    body: { current_password: password },
  });
  await owner(contract.enableTwoFactor, {
    body: { code: URI.parse(uri).generate() },
  });
  await owner(contract.requireCompanyTwoFactor, {
    body: { is_two_factor_required: true },
  });
  await page.getByRole("link", { name: "Overview" }).click();
  await expect(page).toHaveURL("/two-factor");

  await owner(contract.requireCompanyTwoFactor, {
    body: { is_two_factor_required: false },
  });
  await page.goto(AUDIT);
  await expect(page.getByRole("link", { name: "Overview" })).toBeVisible();
  await owner(contract.removeMember, { params: { id } });
  await expect(page).toHaveURL(`/login?redirect=${encodeURIComponent(AUDIT)}`);
});

test("a suspended guardian's tab goes to sign-in by itself", async ({
  openAs,
  apiAs,
  newGuardian,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const guardian = await newGuardian();
  const admin = await apiAs("admin");
  const page = await openAs(guardian, "/dg/wallet");
  await expect(heading(page, "Wallet")).toBeVisible();

  await admin(contract.suspendAccount, {
    params: { id: guardian._id },
    body: { reason: "Tested out of scope" },
  });
  await expect(page).toHaveURL("/login?redirect=%2Fdg%2Fwallet");
});
