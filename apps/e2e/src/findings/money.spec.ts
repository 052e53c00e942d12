import {
  changeFindingStatus,
  findingDetail,
  type Finding,
  listFindings,
} from "@ronda/contract";
import { formatRupiah, PLAIN_SCOPE, rewardFor } from "@ronda/domain";
import { expect } from "../support";
import {
  actions,
  choose,
  confirm,
  CRITICAL,
  expectStatus,
  LOWER,
  reward,
  test,
  timeline,
} from "./scene";

const worth = ({ program, asset }: Finding, score: number) =>
  rewardFor(program, asset ?? PLAIN_SCOPE, score);

test("accepting shows what it pays, and a lower score needs a reason", async ({
  findingAt,
  openFinding,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 422/);
  const finding = await findingAt("validate");
  const lowered = formatRupiah(worth(finding, 5.3));
  const page = await openFinding("company", finding);

  const dialog = await choose(page, "Accept");
  const preview = dialog.getByRole("status", { name: "Reward at this score" });
  await expect(preview).toContainText(
    `${formatRupiah(finding.expected_reward)} 15.25 points`,
  );
  await dialog.getByRole("button", { name: "Change the score" }).click();
  await dialog.getByLabel("CVSS vector").fill("CVSS:3.1/AV:N");
  await expect(preview).toHaveText("Finish the vector to see the reward.");
  await dialog.getByLabel("CVSS vector").fill(LOWER);
  await expect(preview).toContainText(`${lowered} 13.25 points`);

  await confirm(page);
  await expect(dialog.getByLabel("Reason")).toHaveAccessibleDescription(
    "Give a reason for lowering the score.",
  );
  await dialog.getByLabel("Reason").fill("Nothing can be changed with it.");
  await confirm(page);

  await expectStatus(page, "Validated");
  await expect(reward(page)).toContainText(`${lowered} 13.25 points`);
  await expect(timeline(page)).toContainText(/Medium 6\.1.*Medium 5\.3/);
});

test("a re-score posts the difference, and revoking takes it all back", async ({
  findingAt,
  openFinding,
}) => {
  const finding = await findingAt("patch");
  const raised = worth(finding, 9.8);
  const difference = `+${formatRupiah(raised - finding.reward)}`;
  const page = await openFinding("admin", finding);

  const dialog = await choose(page, "Re-score");
  await dialog.getByLabel("CVSS vector").fill(CRITICAL);
  await expect(dialog).toContainText(`Difference: ${difference}`);
  await dialog.getByLabel("Reason").fill("It reaches the admin panel.");
  await confirm(page);

  await expect(reward(page)).toContainText(
    `${formatRupiah(raised)} 24.5 points`,
  );
  await expect(timeline(page)).toContainText(difference);
  await expectStatus(page, "Patching");

  await choose(page, "Revoke");
  await dialog.getByRole("combobox", { name: "Reason" }).click();
  await page.getByRole("option", { name: "Out of scope" }).click();
  await confirm(page);

  await expectStatus(page, "Rejected");
  await expect(timeline(page)).toContainText(formatRupiah(-raised));
});

test("of two people acting at once, the second is told and keeps their text", async ({
  findingAt,
  openFinding,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const finding = await findingAt("validate");
  const company = await openFinding("company", finding);
  const admin = await openFinding("admin", finding);
  const dialog = await choose(company, "Dispute");
  await dialog.getByLabel("Reason").fill("We could not reproduce it.");

  await choose(admin, "Accept");
  await confirm(admin);
  await expectStatus(admin, "Validated");
  await confirm(company);

  await expect(
    company.getByRole("alert").filter({ hasText: "Someone else acted" }),
  ).toContainText("We could not reproduce it.");
  await expectStatus(company, "Validated");
  await expect(actions(company).getByRole("button")).toHaveText([
    "Start patching",
    "Accept risk",
  ]);
});

test("a score raised behind an open dialog is not paid unseen", async ({
  findingAt,
  openFinding,
  apiAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 409/);
  const finding = await findingAt("validate");
  const params = { id: finding._id };
  const admin = await apiAs("admin");
  const page = await openFinding("company", finding);
  await choose(page, "Accept");

  await admin(changeFindingStatus, {
    params,
    body: { status: "review", reason: "A second look." },
  });
  await admin(changeFindingStatus, {
    params,
    body: { status: "validate", cvss_string: CRITICAL },
  });
  await expect(page.getByText("Critical 9.8").first()).toBeAttached();
  await confirm(page);

  await expect(page.getByText("Someone else acted")).toBeVisible();
  expect(
    (await admin(findingDetail, { params })).bugbountyprogramreport,
  ).toMatchObject({ status: "validate", reward: 0 });
  await expect(await choose(page, "Accept")).toContainText(
    formatRupiah(worth(finding, 9.8)),
  );
});

test("a reward that its program could not pay says that it is owed", async ({
  apiAs,
  openFinding,
}) => {
  const admin = await apiAs("admin");
  const { bugbountyprogramreport: rows } = await admin(listFindings, {
    query: { search: "kurircamar", limit: 100 },
  });
  const finding = rows.find(({ reward_owed }) => reward_owed > 0);
  const page = await openFinding("admin", finding);
  await expect(reward(page)).toContainText(
    `${formatRupiah(finding.reward_owed)} of this is owed`,
  );
});
