import * as contract from "@ronda/contract";
import { ALERTS_PATH, RESPONSE_SETTINGS_PATH } from "@ronda/domain";
import { expect, expectAccessible, signInAs, test } from "./support";
import { pdfText, savedBy } from "./support/documents";

const HOSTILE = "<img src=x onerror=alert(1)> in a query";

const wazuh = (serial) => ({
  timestamp: new Date(Date.now() - serial * 1000).toISOString(),
  rule: { level: 12, description: "Database dumped", id: "100201" },
  agent: { id: "003", name: "db-1", ip: "10.0.0.5" },
  manager: { name: "wazuh-1" },
  id: `1741058130.${serial}`,
  data: { srcip: "203.0.113.9" },
  location: "/var/log/audit/audit.log",
});

const suricata = () => ({
  timestamp: new Date().toISOString(),
  event_type: "alert",
  src_ip: "203.0.113.9",
  dest_ip: "10.0.0.8",
  proto: "TCP",
  alert: { signature_id: 1000001, signature: HOSTILE, severity: 1 },
});

const press = (scope, name) =>
  scope.getByRole("button", { name, exact: true }).first().click();

test("alerts become an incident, a breach is notified, and the closed case is reported", async ({
  page,
  request,
  apiAs,
  newCompany,
}) => {
  test.slow();
  const owner = await newCompany();
  const admin = await apiAs("admin");
  await admin(contract.configureCompany, {
    params: { id: owner.company._id },
    body: { features: { incident_response: true } },
  });
  await signInAs(page.request, owner);
  const main = page.getByRole("main");
  const dialog = page.getByRole("dialog");
  const openTab = (name) => main.getByRole("tab", { name }).click();
  async function confirm(name) {
    await press(dialog, name);
    await expect(dialog).toBeHidden();
  }

  await test.step("a source posts alerts, and the open list shows them", async () => {
    await page.goto(RESPONSE_SETTINGS_PATH);
    await press(page, "Add source");
    await dialog.getByLabel("Name").fill("Gudang");
    await press(dialog, "Add and show key");
    const key = await dialog.locator("code").first().innerText();
    await confirm("Done");

    await page.goto(ALERTS_PATH);
    await expect(main).toContainText("No alerts yet");
    const first = wazuh(1);
    const lines = [first, wazuh(2), first, suricata()].map((record) =>
      JSON.stringify(record),
    );
    const answer = await request.post("/api/incident/public/alert/ingest", {
      headers: { authorization: `Bearer ${key}` },
      data: Buffer.from([...lines, "not JSON"].join("\n")),
    });
    expect((await answer.json()).data).toMatchObject({
      stored: 3,
      resent: 1,
      rejected: 1,
      problems: [{ line: 5 }],
    });
    await expect(main.getByRole("link", { name: HOSTILE })).toBeVisible();
    await expect(main.getByText("Database dumped")).toHaveCount(1);
  });

  await test.step("they are escalated", async () => {
    await main
      .getByRole("group", { name: "Selection" })
      .getByRole("checkbox")
      .check();
    await press(main, "Escalate");
    await dialog.getByLabel("Title").fill("Customer table copied");
    await press(dialog, "Open incident");
    await expect(page).toHaveURL(/incident\/detail/);
  });

  await test.step("a playbook is worked", async () => {
    await openTab("Tasks");
    await press(main, "Apply playbook");
    await dialog.getByRole("radio", { name: /Data leak/ }).check();
    await confirm("Apply");
    await main.getByRole("checkbox").first().check();
    await expect(main).toContainText(/1 of \d+ done/);
    await expectAccessible(page);
    await press(main, "Containment");
    await confirm("Change phase");
  });

  await test.step("a breach is marked, and its notices drafted and sent", async () => {
    await openTab(/breach/i);
    await press(main, "Mark as a breach");
    await confirm("Start the countdown");
    await expect(main).toContainText("72 hours from");

    await press(main, "Edit the facts");
    await dialog.getByLabel("People affected").fill("12.500");
    await dialog
      .getByLabel("How it happened (English)")
      .fill("A query was injected.");
    await confirm("Save");

    await press(main, "Open the draft: Data protection authority");
    await press(dialog, "English");
    await expect(dialog).toContainText("A query was injected.");
    await expect(dialog).toContainText("NOT YET FILLED IN");
    await expectAccessible(page);
    await press(dialog, "Bahasa Indonesia");
    const notice = await savedBy(page, () => press(dialog, "Download PDF"));
    expect(await pdfText(notice.bytes)).toContain("Pasal 46");
    await confirm("Close");

    for (const left of [1, 0]) {
      await press(main, /^Record as sent/);
      await dialog.getByLabel("How it was sent").fill("Registered letter");
      await confirm("Record as sent");
      await expect(
        main.getByRole("button", { name: "Record as sent" }),
      ).toHaveCount(left);
    }
  });

  await test.step("it is closed, and its report exported", async () => {
    await press(main, "Closed");
    await expect(dialog).toContainText("tasks are not done");
    await dialog.getByLabel("How it ended").fill("The query is mended.");
    await confirm("Close incident");

    await main.getByRole("link", { name: "Report", exact: true }).click();
    await expect(main).toContainText("Registered letter");
    await expectAccessible(page);
    const report = await savedBy(page, () => press(main, "Download PDF"));
    const text = (await pdfText(report.bytes)).replace(/\s+/g, " ");
    for (const part of [
      "Customer table copied",
      "db-1",
      "Registered letter",
      "The query is mended.",
      HOSTILE,
    ])
      expect(text).toContain(part);
  });
});
