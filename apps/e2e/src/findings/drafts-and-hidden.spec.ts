import { createFinding, listPrograms, type Finding } from "@ronda/contract";
import { findingPath } from "@ronda/domain";
import { expect } from "../support";
import { actions, choose, confirm, expectStatus, test } from "./scene";

const draftLike = ({ program, asset, weakness, content, title }: Finding) => ({
  status: "draft" as const,
  program: program._id,
  asset: asset?._id,
  weakness: weakness?._id,
  title,
  content,
});

test("a finished draft is submitted from its page", async ({
  findingAt,
  openFinding,
  apiAs,
}) => {
  const guardian = await apiAs("guardian");
  const body = draftLike(await findingAt("submit"));
  const { bugbountyprogramreport: draft } = await guardian(createFinding, {
    body,
  });
  const page = await openFinding("guardian", draft);
  await expect(
    actions(page).getByRole("link", { name: "Edit" }),
  ).toHaveAttribute("href", `/dg/program/report/${body.program}/${draft._id}`);

  await choose(page, "Submit");
  await confirm(page);

  await expectStatus(page, "Submitted");
});

test("an unfinished draft cannot be submitted, and can be deleted", async ({
  findingAt,
  newGuardian,
  openAs,
  apiAs,
}) => {
  // Another test's notification would make the page read the deleted draft again.
  const writer = await newGuardian();
  const guardian = await apiAs(writer);
  const body = {
    ...draftLike(await findingAt("submit")),
    weakness: null,
    title: crypto.randomUUID(),
  };
  const { bugbountyprogramreport: draft } = await guardian(createFinding, {
    body,
  });
  await guardian(createFinding, { body: { ...body, title: "Kept" } });
  const page = await openAs(writer, findingPath("guardian", draft._id));
  await expect(
    actions(page).getByRole("button", { name: "Submit" }),
  ).toBeDisabled();

  await choose(page, "Delete");
  await confirm(page);

  await expect(page).toHaveURL("/dg/submission");
  await expect(page.getByRole("table", { name: "Findings" })).toContainText(
    "Kept",
  );
  await expect(page.getByText(body.title)).toHaveCount(0);
});

test("a hidden finding looks like a missing one", async ({
  findingAt,
  openAs,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  const unshared = await findingAt("review");
  const page = await openAs("company");

  for (const id of [unshared._id, crypto.randomUUID(), "not-an-id"]) {
    await page.goto(findingPath("company", id));
    await expect(page.getByRole("main").getByRole("alert")).toContainText(
      "Not found",
    );
  }
});

test("a draft to a program on hold says why it cannot be sent", async ({
  apiAs,
  openFinding,
  consoleErrors,
}) => {
  consoleErrors.allow(/409/);
  const guardian = await apiAs("guardian");
  const {
    bugbountyprogram: [program],
  } = await guardian(listPrograms, { query: { q: "status=hold" } });
  const { bugbountyprogramreport: draft } = await guardian(createFinding, {
    body: {
      status: "draft",
      program: program._id,
      asset: program.scopes[0]._id,
      title: "Written during a pause",
      weakness: "CWE-79",
      content: "The tracking page runs what is typed into it.",
    },
  });

  const page = await openFinding("guardian", draft);
  const dialog = await choose(page, "Submit");
  await confirm(page);
  await expect(dialog).toContainText("This program is not taking reports now");
});
