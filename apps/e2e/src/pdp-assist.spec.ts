import { expect, expectAccessible, test } from "./support";
import { pdfText, savedBy } from "./support/documents";

test("answers give a score and a PDF, and reach staff only when they are sent", async ({
  page,
  openAs,
}) => {
  const company = `PT Tamu ${crypto.randomUUID().slice(0, 8)}`;
  const button = (name) => page.getByRole("button", { name, exact: true });
  const answer = (question, name) =>
    page
      .getByRole("radiogroup", { name: question })
      .getByRole("radio", { name, exact: true })
      .check();
  const scoreOn = (screen) =>
    screen.getByRole("img", { name: "7 out of 100", exact: true });

  const sent = [];
  page.on("request", (request) => {
    if (request.method() !== "GET") sent.push(new URL(request.url()).pathname);
  });

  await page.goto("/PDPAssist");
  await expect(page.getByRole("main")).toContainText("not legal advice");
  await page.getByRole("link", { name: "Start", exact: true }).click();
  // Of the 55 that apply, these earn 3 and 1.
  await answer("a legal basis", "Yes");
  await answer("a stated purpose", "Partly");
  await answer("children's data", "Does not apply");
  await page.getByRole("tab", { name: "Security and breaches" }).click();
  await answer("After a breach", "No");
  await page.reload();
  await page.getByRole("tab", { name: "Result" }).click();

  await expect(scoreOn(page)).toBeVisible();
  await expect(
    page.getByRole("region", { name: "Gaps" }).getByRole("listitem").first(),
  ).toContainText(/High priority.*Article 46.*Answer: No/);
  await expectAccessible(page);
  const pdf = await savedBy(page, () => button("Download PDF").click());
  expect(await pdfText(pdf.bytes)).toMatch(/Not legal advice.*\s7 \/ 100/s);

  await button("Ask for help").click();
  await page.getByLabel("Full name").fill("Dewi Anjani");
  await page.getByLabel("Company name").fill(company);
  await page.getByLabel("Work e-mail").fill("dewi@tamu.example");
  await page.getByLabel("Message").fill("Where do we start?");
  const sharing = page.getByLabel("Send my answers too");
  await expect(sharing).not.toBeChecked();
  await sharing.check();
  expect(sent).toEqual([]);
  await button("Send request").click();
  await expect(page.getByText("is sent")).toBeVisible();
  expect(sent).toEqual(["/api/quotation/public/pdp-help/create"]);

  const staff = await openAs("admin", `/di/request?search=${company}`);
  await staff.getByRole("link", { name: company }).first().click();
  await expect(staff.getByRole("main")).toContainText("Where do we start?");
  await expect(scoreOn(staff)).toBeVisible();
});
