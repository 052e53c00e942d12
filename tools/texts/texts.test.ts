import { readFileSync } from "node:fs";
import ts from "typescript";
import { textFaults } from "./text-faults";

test("every text of the apps and libraries reads in both languages", () => {
  const paths = ts.sys.readDirectory(
    ".",
    [".ts", ".tsx"],
    ["apps/e2e", "**/*.test.*"],
    ["apps/*/src", "libs/*/src"],
  );

  expect(paths.length).toBeGreaterThan(1000);
  expect(
    paths.flatMap((path) => textFaults(path, readFileSync(path, "utf8"))),
  ).toEqual([]);
});

const faultsOf = (code) => textFaults("page.tsx", `const value =\n${code};`);

test.each([
  ['{ en: "Save" }', "no Indonesian"],
  ['{ id: "Simpan draf" }', "no English"],
  ['{ en: "Save", id: " " }', "blank Indonesian"],
  ['{ en: ``, id: "Simpan" }', "blank English"],
  ['{ en: { a: "A", b: "B" }, id: { a: "A" } }', "no Indonesian for b"],
  ['{ en: ["One"], id: ["Satu", "Dua"] }', "no English for item 2"],
  ['{ en: { a: ["Yes"] }, id: { a: [""] } }', "blank Indonesian"],
  ['{ en: "Hi, {{name}}", id: "Hai, {{nama}}" }', "the placeholders differ"],
  ['{ en: "Hi, {{name}}", id: "Hai" }', "the placeholders differ"],
  ['{ a: { en: "Days", id: "{{count}} hari" } }', "the placeholders differ"],
  [
    '{ en: "Back to list", id: "Back to list" }',
    "English left as the Indonesian",
  ],
  [
    '{ en: "Draft saved.", id: "Draft saved." }',
    "English left as the Indonesian",
  ],
  ["{ en: `It is ${a}`, id: `It was ${a}` }", "English left as the Indonesian"],
  ['{ days_one: { en: "A day", id: "Sehari" } }', "no days_other"],
  ['{ days_other: { en: "Days", id: "Hari" } }', "no days_one"],
  ["<p>Save</p>", "words in one language"],
  ["<>{count} findings</>", "words in one language"],
  ['<p>{isNew ? t("new") : "Seen"}</p>', "words in one language"],
  ['<p>{name ?? "Nobody"}</p>', "words in one language"],
  ['<Field label="Name" />', "words in one language"],
  ["<a title={`Open ${name}`} />", "words in one language"],
  ['<input placeholder="Search…" />', "words in one language"],
  ['<button aria-label="Close" />', "words in one language"],
  ['<Field slots={{ "aria-label": "Close" }} />', "words in one language"],
])("%s has the fault: %s", (code, message) => {
  expect(faultsOf(code)).toEqual([`page.tsx:2: ${message}`]);
});

test.each([
  '{ en: "{{a}} of {{b}}", id: "{{b}}: {{a}}" }',
  '{ en: "Bug Bounty", id: "Bug Bounty" }',
  '{ id: "name" }',
  "{ en, id }",
  '{ en: "", id: "" }',
  '{ a_one: { en: "A day", id: "{{count}} hari" }, a_other }',
  '<b lang="en">English</b>',
  '{ a_one: { en: "Day", id: "Hari" }, a_other: { en: "Days", id: "Hari" } }',
  '<p className="wide row">{t("save")} · Ronda</p>',
  '<p>{kind === "draft" && t("draft")}</p>',
  '<input placeholder="example.com" title="CWE-79" />',
])("%s has no fault", (code) => {
  expect(faultsOf(code)).toEqual([]);
});
