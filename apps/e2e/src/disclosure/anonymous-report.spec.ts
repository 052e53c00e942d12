import type { Download } from "@playwright/test";
import { disclosureKit, launchDisclosure, listFindings } from "@ronda/contract";
import { findingPath } from "@ronda/domain";
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "../support";
import { serveCompanySite } from "./company-site";

const TITLE = "Another customer's order is shown";
const STORY = "I changed the <b>number</b> in the address.";
const FILE = {
  name: "order.txt",
  mimeType: "text/plain",
  buffer: Buffer.from("Order 1042"),
};

const textOf = async (download: Promise<Download>) =>
  readFile(await (await download).path(), "utf8");

test("a company opens a program, and talks to an anonymous reporter", async ({
  openAs,
  apiAs,
  newCompany,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_FAILED/);
  const owner = await newCompany();
  const company = await openAs(owner, "/dc/dashboard/overview");
  const press = (name: string) =>
    company.getByRole("button", { name, exact: true }).click();

  await test.step("the wizard", async () => {
    await company
      .getByRole("link", { name: "Open a disclosure program" })
      .click();
    await press("Continue");
    for (const [list, name] of [
      ["Add asset", "shop.example.com"],
      ["Exclude an asset", "pay.example.com"],
    ] as const) {
      await press(list);
      await company.getByLabel("Address or name").fill(name);
      await press("Add");
    }
    await press("Continue");
    await company.getByText("How should reports reach you?").waitFor();
    await press("Continue");
    await expect(company).toHaveURL(/step=review/);
    await company.reload();
    await expect(company.getByText("pay.example.com")).toBeVisible();
    await company.getByRole("checkbox").check();
    await press("Publish program");
  });

  const securityTxt = company.waitForEvent("download");
  await press("Download security.txt");
  const form = company.getByRole("link", { name: "Open the form" });
  const formUrl = `${await form.getAttribute("href")}`;
  expect(await textOf(securityTxt)).toContain(`Contact: ${formUrl}`);

  const visitor = await openAs("visitor", formUrl);
  const send = visitor.getByRole("button", { name: "Send report" });

  await test.step("the report outlives a lost answer and a reload", async () => {
    await visitor.getByLabel("What is the problem?").fill(TITLE);
    await visitor.getByLabel("Address").fill("https://pay.example.com/1");
    await expect(visitor.getByRole("note")).toContainText("leaves out");
    await visitor.getByLabel("Address").fill("https://shop.example.com/1");
    await visitor.getByRole("textbox", { name: "What happened?" }).fill(STORY);
    await visitor.getByLabel("Your e-mail").fill("finder@ronda.test");
    await visitor.route(
      "**/report/create",
      (route) => route.fetch().then(() => route.abort()),
      { times: 1 },
    );
    await send.click();
    await expect(visitor.getByText("still here")).toBeVisible();
    await visitor.reload();
    await expect(visitor.getByText(STORY)).toBeVisible();
    await expectAccessible(visitor);
  });

  await test.step("a file that failed is sent again", async () => {
    await visitor.locator("input[type=file]").setInputFiles(FILE);
    await visitor.route("**/attach?*", (route) => route.abort(), { times: 1 });
    await send.click();
    await visitor.getByRole("button", { name: "Retry" }).click();
    await expect(
      visitor.getByRole("img", { name: "order.txt is attached" }),
    ).toBeVisible();
  });

  const note = visitor.waitForEvent("download");
  await visitor.getByRole("button", { name: "Download it" }).click();
  const [link] = /^http\S+/m.exec(await textOf(note)) ?? [""];

  const { bugbountyprogramreport } = await (
    await apiAs("admin")
  )(listFindings, {
    query: { q: `program=${formUrl.split("/").at(-2)}` },
  });
  expect(bugbountyprogramreport).toMatchObject([{ title: TITLE }]);
  const triager = await openAs(
    "admin",
    findingPath("internal", `${bugbountyprogramreport[0]?._id}`),
  );
  await expect(triager.getByText(FILE.name)).toBeVisible();
  await triager.getByRole("textbox", { name: "Comment" }).fill("Which number?");
  await triager.getByRole("checkbox", { name: /more information/ }).check();
  await triager.getByRole("button", { name: "Ask the reporter" }).click();
  await expect(triager.getByRole("list", { name: "Timeline" })).toContainText(
    "Which number?",
  );

  await test.step("the reporter answers through the link", async () => {
    await visitor.goto(link);
    const asked = visitor.getByText("More information is needed");
    await expect(visitor.getByText("Which number?")).toBeVisible();
    await expect(visitor.getByText(STORY)).toBeVisible();
    await visitor.getByRole("textbox", { name: "Your reply" }).fill("1042.");
    await expectAccessible(visitor);
    await expect(asked).toBeVisible();
    await visitor.getByRole("button", { name: "Send reply" }).click();
    await expect(asked).toBeHidden();
    await expect(triager.getByText("1042.")).toBeVisible();

    const file = visitor.waitForEvent("download");
    await visitor.getByRole("button", { name: "Download order.txt" }).click();
    expect(await textOf(file)).toBe("Order 1042");

    const erase = visitor.getByRole("button", { name: "Erase my e-mail" });
    await erase.click();
    await visitor.getByRole("dialog").locator(erase).click();
    await expect(visitor.getByText("We hold no e-mail address")).toBeVisible();
  });
});

test("the form works in another site's frame, with no storage", async ({
  openAs,
  apiAs,
  newCompany,
}) => {
  const api = await apiAs(await newCompany());
  const { bugbountyprogram } = await api(launchDisclosure, {
    body: {
      name: "Framed Disclosure",
      scopes: [{ name: "shop.example.com", asset_type: "web" }],
      is_authorised: true,
    },
  });
  const params = { id: bugbountyprogram._id };
  const { embed_url } = await api(disclosureKit, { params });
  using site = await serveCompanySite(
    `<iframe src="${embed_url}?lang=id" width="800" height="1100"></iframe>`,
  );

  const visitor = await openAs("visitor");
  // As Chromium answers a frame when third-party cookies are blocked.
  await visitor.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "sessionStorage", { get });
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "locks", { get });
  });
  await visitor.goto(site.url);
  const frame = visitor.frameLocator("iframe");
  await frame.getByLabel("Apa masalahnya?").fill(TITLE);
  await frame.getByRole("textbox", { name: "Apa yang terjadi?" }).fill(STORY);
  await expect(frame.locator("a:not([target=_blank])")).toHaveCount(0);
  await frame.getByRole("button", { name: "Kirim laporan" }).click();

  const tab = visitor.context().waitForEvent("page");
  await frame.getByRole("link", { name: "Buka laporan Anda" }).click();
  await expect((await tab).getByRole("heading", { name: TITLE })).toBeVisible();
  await expect((await tab).getByText("Isi laporan Anda")).toBeVisible();
});
