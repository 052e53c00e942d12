import * as contract from "@ronda/contract";
import {
  OWNERSHIP_PATH,
  PROJECTS_PATH,
  VULNERABILITIES_PATH,
} from "@ronda/domain";
import {
  openWebLab,
  soundSite,
  startDnsServer,
  weakSite,
} from "@ronda/scan-lab";
import { expect, expectAccessible, signInAs, test as base } from "../support";
import { apiFor } from "../support/api";
import { joinAsCompany } from "../support/new-accounts";
import { install } from "./install";

// An install of its own, whose resolver and allow-list reach only the lab.

const HOST = "toko.test";
const ADMIN = { email: "admin@toko.test", password: "Senter-Sarung-Kopi-58" };

let ronda, dns, lab, owner;
const test = base.extend({ baseURL: ({}, use) => use(ronda?.url) });
test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  [dns, lab] = await Promise.all([startDnsServer(), openWebLab()]);
  ronda = await install(ADMIN.email, { ...dns.settings, ...lab.settings });
});
test.afterAll(async () => {
  await ronda.remove();
  await Promise.all([dns.close(), lab.close()]);
});

const press = (scope, name) =>
  scope.getByRole("button", { name, exact: true }).click();
const link = (scope, name) => scope.getByRole("link", { name });

test("a company has the scan pages once staff turn them on", async ({
  page,
  newHttp,
}) => {
  await page.goto(ronda.adminLink);
  await page.locator("[name=full_name]").fill("Ibu Ketua");
  await page.locator("[name=password]").fill(ADMIN.password);
  await press(page, "Accept invitation");
  await expect(page).toHaveURL("/di/dashboard");
  owner = await joinAsCompany(await newHttp(), (address) =>
    ronda.linkMailedTo(address, /^Verify/),
  );

  await signInAs(page.request, owner);
  await page.goto(PROJECTS_PATH);
  await expect(page.getByText("This feature is not turned on")).toBeVisible();
  await expect(page.getByText("Attack surface")).toBeHidden();

  const admin = await apiFor(await newHttp(), ADMIN);
  await admin(contract.configureCompany, {
    params: { id: owner.company._id },
    body: { features: { scan: true } },
  });
  await page.reload();
  await expect(page.getByText("No projects yet")).toBeVisible();
  await expect(page.getByText("Attack surface")).toBeVisible();
});

test("it proves a weak site, scans it, and sees the results close when it is mended", async ({
  page,
  consoleErrors,
}) => {
  let answer = weakSite;
  const site = await lab.https((...call) => answer(...call), {
    names: [HOST, `api.${HOST}`],
    days: -1,
  });
  const dialog = page.getByRole("dialog");
  await signInAs(page.request, owner);

  await page.goto(PROJECTS_PATH);
  await page.getByRole("button", { name: "New project" }).first().click();
  await dialog.getByLabel("Name").fill("Toko");
  await press(dialog, "Create project");
  await expect(page).toHaveURL(/detail/);
  const project = page.url();
  async function scan() {
    await page.getByRole("button", { name: "Start scan" }).first().click();
    await dialog
      .getByLabel("Targets", { exact: true })
      .fill(`https://${HOST}:${site.port}`);
    await press(dialog, "Start scan");
  }

  consoleErrors.allow(/422/);
  await scan();
  await expect(dialog.getByLabel("Targets", { exact: true })).toHaveAttribute(
    "aria-invalid",
    "true",
  );
  expect(site.requests).toEqual([]);

  await page.goto(OWNERSHIP_PATH);
  await page.getByRole("button", { name: "Add domain" }).first().click();
  await dialog
    .getByRole("textbox", { name: "Domain" })
    .fill(`https://${HOST.toUpperCase()}/`);
  await press(dialog, "Continue");
  const api = await apiFor(page.request, owner);
  await expect(dialog).toContainText("Add a TXT record");
  const [{ record_name, token }] = (await api(contract.listOwnership)).domains;
  await expect(dialog).toContainText(token);
  dns.set(record_name, { TXT: [token] });
  await press(dialog, "Check now");
  await expect(page.getByText("Proved, with its subdomains")).toBeVisible();

  // Only now, so that no search for the file could go to a default port.
  dns.set(HOST, { A: ["127.0.0.1"] });
  await page.goto(project);
  await scan();
  const changes = page.getByRole("region", {
    name: "What changed since the last scan",
  });
  await expect(changes).toContainText(/certificate has expired/i);
  await expect(page.getByText(`api.${HOST}`).first()).toBeVisible();
  await expectAccessible(page);
  const found = page.url();

  await link(changes, /\.env/).first().click();
  await expect(page.getByRole("main")).toContainText("DB_PASSWORD");
  await expect(page.getByRole("main")).not.toContainText("hush");
  await expectAccessible(page);
  const exposed = page.url();

  answer = soundSite;
  site.renew({ names: [HOST] });
  dns.set(HOST, {
    A: ["127.0.0.1"],
    TXT: ["v=spf1 -all"],
    CAA: [{ tag: "issue", value: "ca.test" }],
  });
  dns.set(`_dmarc.${HOST}`, { TXT: ["v=DMARC1; p=reject"] });
  await page.goto(found);
  await press(page, "Run again");
  await expect(changes.getByRole("button", { name: /^Closed/ })).toBeEnabled();

  await page.goto(exposed);
  await expect(
    page.getByRole("main").getByText("Closed", { exact: true }).first(),
  ).toBeVisible();
  const open = await api(contract.listVulnerabilities, {
    query: { q: "status=open" },
  });
  expect(open.vulnerability).toEqual([]);
});

test("it imports a file after a dry run, and is told what is wrong with a cut one", async ({
  page,
}) => {
  const api = await apiFor(page.request, owner);
  const { project } = await api(contract.createProject, {
    body: { name: "Gudang" },
  });
  const title = "<img src=x onerror=alert(1)> in the shop";
  const line = JSON.stringify({
    "template-id": "shop-xss",
    info: { name: title, severity: "high" },
    type: "http",
    host: `https://${HOST}`,
  });
  const dialog = page.getByRole("dialog");
  async function preview(text) {
    const file = {
      name: "nuclei.jsonl",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    };
    await dialog.locator("input[type=file]").setInputFiles(file);
    await press(dialog, "Preview changes");
  }

  await page.goto(`${PROJECTS_PATH}/detail/${project._id}`);
  await page.getByRole("button", { name: "Import results" }).first().click();
  await preview(`${line}\n${line.slice(0, 50)}`);
  await expect(dialog).toContainText("Nothing was imported");
  await press(dialog, "Choose another file");
  await preview(line);
  await expect(dialog).toContainText("Nothing has changed yet");
  await expect(dialog).toContainText(title);
  await press(dialog, "Import");
  await expect(dialog).toContainText("Imported");

  await page.goto(VULNERABILITIES_PATH);
  await expect(link(page, title)).toBeVisible();
});
