import { findingPath } from "@ronda/domain";
import { expect, expectAccessible, PHONE } from "../support";
import { choose, confirm, expectStatus, test, timeline } from "./scene";

test("a triager scores by keyboard, and their vector replaces the reporter's", async ({
  findingAt,
  openFinding,
}) => {
  const page = await openFinding("admin", await findingAt("review"));
  const dialog = await choose(page, "Validate");
  const score = dialog.getByRole("status", { name: "CVSS score" });
  await expect(score).toHaveText("6.1 Medium");
  await expectAccessible(page);

  await dialog
    .getByRole("radiogroup", { name: "Confidentiality" })
    .getByRole("radio", { checked: true })
    .focus();
  for (const key of ["ArrowRight", "Tab", "ArrowRight"])
    await page.keyboard.press(key);

  await expect(score).toHaveText("9.3 Critical");
  await confirm(page);
  await expectStatus(page, "Validating");
  await expect(timeline(page)).toContainText(/Medium 6\.1.*Critical 9\.3/);
});

test("on a phone, a pasted 4.0 vector is checked, scored and kept whole", async ({
  findingAt,
  openAs,
}) => {
  const base = "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N";
  const { _id } = await findingAt("review");
  const page = await openAs("admin", findingPath("internal", _id), {
    viewport: PHONE,
  });
  const dialog = await choose(page, "Validate");
  const vector = dialog.getByLabel("CVSS vector");

  await vector.fill(`${base}/E:U`.toLowerCase());
  await confirm(page);
  await expect(vector).toHaveAccessibleDescription("The vector lacks SA.");
  await expect(vector).toBeFocused();

  await dialog
    .getByRole("radiogroup", { name: "Availability (SA)" })
    .getByLabel("None")
    .check();
  await expect(dialog.getByRole("status", { name: "CVSS score" })).toHaveText(
    "9.3 Critical",
  );
  await confirm(page);

  await expect(page.getByRole("region", { name: "Details" })).toContainText(
    `${base}/SA:N/E:U`,
  );
});
