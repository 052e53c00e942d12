import {
  changeFindingStatus,
  createFinding,
  listPrograms,
} from "@ronda/contract";
import { findingPath, richTextOf } from "@ronda/domain";
import { TOTP } from "otpauth";
import {
  expect,
  expectAccessible,
  heading,
  signIn,
  signInAs,
  test as base,
} from "../support";

import { standInForGoogle } from "./google";
import { install } from "./install";

// One install, from empty. Each test starts from what the earlier ones left.

const password = "Senter-Sarung-Kopi-58";
const [ADMIN, OWNER, VIEWER, GUARDIAN] = [
  "admin",
  "owner",
  "viewer",
  "guardian",
].map((name) => ({ email: `${name}@first.test`, password }));

let site;
let google;
const test = base.extend({ baseURL: ({}, use) => use(site?.url) });
test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  google = await standInForGoogle();
  site = await install(ADMIN.email, google.settings);
});
test.afterAll(async () => {
  await site.remove();
  google.close();
});

const press = (scope, name) =>
  scope.getByRole("button", { name, exact: true }).click();

async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.locator(`[name="${name}"]`).fill(value);
  }
}

async function choose(page, field, option) {
  await page.getByRole("combobox", { name: field }).click();
  await page.getByRole("option", { name: option }).click();
}

async function finishGuardianProfile(page, username) {
  await expect(page).toHaveURL("/onboard/guardian");
  await fill(page, { username, phone: "0812-3456-7890" });
  await press(page, "Continue");
  await expect(page).toHaveURL("/onboard/guardian/experience");
  await choose(page, "Experience in security testing", "3 to 5 years");
  await press(page, "Finish");
  await expect(page).toHaveURL("/dg/dashboard");
}

test("the first admin follows the command's link, and meets the checklist", async ({
  page,
}) => {
  await page.goto("/login");
  await expect(page.locator("[name=email]")).toBeVisible();
  await expect(page.getByText("@ronda.test")).toBeHidden();

  await page.goto(site.adminLink);
  await fill(page, { full_name: "Ibu Ketua", password });
  await press(page, "Accept invitation");
  await expect(page).toHaveURL("/di/dashboard");
  const checklist = page.getByRole("region", { name: "Set up Ronda" });
  await expect(checklist).toContainText("0 of 7 steps done");
  await expectAccessible(page);

  await checklist.getByRole("link", { name: "Test mail" }).click();
  await page.getByRole("main").getByRole("button", { name: /test/i }).click();
  await page.goto(await site.linkMailedTo(ADMIN.email, /can send mail/));
  await expect(checklist).toContainText("1 of 7 steps done");

  await checklist.getByRole("link", { name: "Invite staff" }).click();
  await expect(
    page.getByRole("link", { name: "Staff", exact: true }),
  ).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Dashboard" })).toBeInViewport();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/di/company");
  await press(page, "Copy the sign-up link");
  await expect
    .poll(() => page.evaluate("navigator.clipboard.readText()"))
    .toBe(`${site.url}/register/company`);

  await page.goto("/di/finance/top-up");
  await expect(page.getByRole("note")).toContainText("cannot top up yet");
  await page.getByRole("link", { name: "Set up invoices" }).click();
  await expect(heading(page, "Rates and invoices")).toBeVisible();
});

test("a company registers, verifies by mail, onboards and invites a viewer", async ({
  page,
  openAs,
}) => {
  await page.goto("/register/company");
  await fill(page, {
    company_name: "PT Perdana",
    full_name: "Pak Pemilik",
    email: " Owner@First.test ",
    password,
  });
  await press(page, "Create account");
  await expect(heading(page, "Check your e-mail")).toBeVisible();
  await page.goto("/dc/dashboard/overview");
  await expect(page).toHaveURL("/register/company/verification");

  await page.goto(await site.linkMailedTo(OWNER.email, /^Verify/));
  await expect(page).toHaveURL("/onboard/company");
  await fill(page, { pic_phone: "+62 812 3456 7890" });
  await press(page, "Continue");
  await fill(page, { "scopes.0.name": "perdana.example" });
  await page.getByRole("checkbox").check();
  await press(page, "Publish program");
  await expect(page.getByText("another customer's invoices")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Finish");
  await expect(page).toHaveURL("/dc/dashboard/overview");

  await page.goto("/dc/organization/setting");
  await press(page, "Invite member");
  await fill(page, { email: VIEWER.email });
  await choose(page, /^Role$/, /^Viewer/);
  await press(page, "Send invitation");

  const viewer = await openAs(
    "visitor",
    await site.linkMailedTo(VIEWER.email, /^Join PT Perdana/),
  );
  await fill(viewer, { full_name: "Mbak Pengamat", password });
  await press(viewer, "Accept invitation");
  await expect(viewer).toHaveURL("/dc/dashboard/overview");
});

test("a guardian joins, and passes the identity check", async ({
  page,
  openAs,
}) => {
  await page.goto("/register/guardian");
  await fill(page, { full_name: "Mas Peronda", ...GUARDIAN });
  await press(page, "Create account");
  await expect(heading(page, "Check your e-mail")).toBeVisible();
  await page.goto(await site.linkMailedTo(GUARDIAN.email, /^Verify/));
  await finishGuardianProfile(page, "Peronda");

  const banner = page.getByRole("link", {
    name: "Click Here to Complete Your Profile",
  });
  await banner.click();
  await page.getByLabel("Identity number (NIK)").fill("0000 0101 9000 0001");
  await page
    .getByRole("group", { name: "Photo or scan" })
    .locator("input")
    .setInputFiles({
      name: "ktp.png",
      mimeType: "image/png",
      buffer: await page.screenshot(),
    });
  await press(page, "Send for review");
  const toReview = await site.linkMailedTo(ADMIN.email, /identity check/);
  await page.goto("/dg/dashboard");
  await expect(banner).toBeVisible();

  const admin = await openAs(ADMIN, toReview);
  await press(admin, "Show number and document");
  await expect(
    admin.getByRole("img", { name: "Identity document" }),
  ).toHaveJSProperty("naturalWidth", 1440);
  await press(admin, "Approve");
  await press(admin.getByRole("dialog"), "Approve");
  await expect(banner).toBeHidden();
});

test("the viewer reads the guardian's finding, and cannot accept it", async ({
  openAs,
  apiAs,
}) => {
  const [guardian, admin] = [await apiAs(GUARDIAN), await apiAs(ADMIN)];
  const [program] = (await guardian(listPrograms)).bugbountyprogram;
  const { bugbountyprogramreport: finding } = await guardian(createFinding, {
    body: {
      program: program._id,
      asset: program.scopes[0]._id,
      title: "The search page runs scripts",
      weakness: "CWE-79",
      cvss_string: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N",
      content: richTextOf("Type one into the box."),
    },
  });
  const moveTo = (api, status) =>
    api(changeFindingStatus, { params: { id: finding._id }, body: { status } });
  await moveTo(admin, "review");
  await moveTo(admin, "validate");

  const accept = (page) =>
    page.getByRole("button", { name: "Accept", exact: true });
  const viewer = await openAs(
    VIEWER,
    await site.linkMailedTo(VIEWER.email, /awaits your decision/),
  );
  await expect(heading(viewer, finding.title)).toBeVisible();
  await expect(accept(viewer)).toBeHidden();
  await expect(moveTo(await apiAs(VIEWER), "validate-success")).rejects.toThrow(
    "403",
  );
  await expect(
    accept(await openAs(OWNER, findingPath("company", finding._id))),
  ).toBeVisible();
});

test("the guardian turns on two-factor, and then needs it to sign in", async ({
  page,
  openAs,
  consoleErrors,
}) => {
  const settings = await openAs(GUARDIAN, "/dg/setting/security");
  await press(settings, "Set up two-factor");
  const dialog = settings.getByRole("dialog");
  await dialog.getByLabel("Current password").fill(password);
  await press(dialog, "Continue");
  const secret = await dialog.locator("code").innerText();
  const app = new TOTP({ secret: secret.replace(/\s/g, "") });
  await dialog.getByLabel("Six-digit code").fill(app.generate());
  await press(dialog, "Turn on");
  await expect(
    dialog.getByRole("list", { name: "Recovery codes" }).getByRole("listitem"),
  ).toHaveCount(10);
  await dialog.getByLabel("I have kept these codes").check();
  await press(dialog, "Done");

  consoleErrors.allow(/401.*sign-in/);
  await page.goto("/login");
  await signIn(page, GUARDIAN);
  await fill(page, { code: app.generate({ timestamp: Date.now() + 30_000 }) });
  await press(page, "Verify");
  await expect(page).toHaveURL("/dg/dashboard");
});

test("an admin impersonates the owner and returns, which the company can see", async ({
  openAs,
}) => {
  const page = await openAs(ADMIN, "/di/company");
  for (const name of [
    "Impersonate",
    "Choose PT Perdana",
    "Impersonate Pak Pemilik",
  ])
    await press(page, name);
  await page
    .getByRole("textbox", { name: "Reason" })
    .fill("Cannot find a report");
  await press(page, "Start impersonating");
  await expect(
    page.getByRole("region", { name: "Impersonation" }),
  ).toContainText("Pak Pemilik");

  await page
    .getByRole("link", { name: "The search page runs scripts" })
    .first()
    .click();
  await expect(heading(page, "The search page runs scripts")).toBeVisible();
  await expect(
    page.getByRole("button", { name: "Accept", exact: true }),
  ).toBeHidden();
  await press(page, "Return to my account");
  await expect(heading(page, "Companies")).toBeVisible();

  const owner = await openAs(OWNER, "/dc/organization/setting/audit");
  await expect(
    owner.getByRole("row", { name: /Began impersonating/ }),
  ).toContainText(/(?=.*Ibu Ketua)(?=.*Pak Pemilik)(?=.*Cannot find a report)/);
});

test("a guardian joins by Google, and sets a first password", async ({
  page,
  request,
}) => {
  const email = "wulan@gmail.com";
  await google.consentAs(page, { email, name: "Wulan Sari" });
  await page.goto("/login/guardian");
  await page.getByRole("button", { name: /Google/ }).click();
  await finishGuardianProfile(page, "wulan");

  await page.goto("/dg/setting/security");
  await page.getByRole("button", { name: /^Set a password/ }).click();
  await fill(page, { password });
  await page.getByRole("dialog").locator("[type=submit]").click();
  await site.linkMailedTo(email, /password was changed/);
  await expect(signInAs(request, { email, password })).resolves.toBeTruthy();
});
