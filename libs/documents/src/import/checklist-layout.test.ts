import { LANGUAGES } from "@ronda/domain";
import { problemsOf, valuesOf, workbookOf } from "../../test/files";
import { CHECKLIST_LAYOUT as LAYOUT, groupLines } from "./checklist-layout";
import { writeChecklistTemplate } from "./checklist-template";

const lines = (...rows) => rows.join("\n");
const groupsIn = async (content, language = "en") =>
  groupLines(await valuesOf(content, LAYOUT), language);
const outlineOf = async (content) =>
  (await groupsIn(content)).map(({ name, items }) => [
    name.en,
    ...items.map((item) => item.name.en),
  ]);

test.each(LANGUAGES)("the template in %s reads back", async (language) => {
  const [{ items }] = await groupsIn(
    await writeChecklistTemplate(language),
    language,
  );
  expect(items).toMatchObject([
    { default_id: "PAY-01", weakness: "CWE-472" },
    { default_id: "PAY-02", weakness: null },
  ]);
});

test("one language is kept as the importer's", async () => {
  const file = lines(
    "Kategori;Kode;Nama pengujian;Tujuan;CWE",
    'Masuk;A1;Tebak OTP;"- Kirim 20 kode\n- Ganti IP; ulangi";307',
  );
  expect(await groupsIn(file, "id")).toEqual([
    {
      name: { en: "", id: "Masuk" },
      items: [
        {
          default_id: "A1",
          name: { en: "", id: "Tebak OTP" },
          objectives: { en: "", id: "Kirim 20 kode; Ganti IP; ulangi" },
          weakness: "CWE-307",
        },
      ],
    },
  ]);
});

test("an export's translations and guarded formulas read back", async () => {
  const file = lines(
    "Group,Code,Test,Objectives,CWE,Group in Indonesian,Test in Indonesian,Objectives in Indonesian",
    "All,,'=1+1,Read; Write,CWE-79: Cross-site scripting,Semua,Satu,Baca; Tulis",
  );
  expect(await groupsIn(file, "id")).toMatchObject([
    {
      name: { en: "All", id: "Semua" },
      items: [
        {
          name: { en: "=1+1", id: "Satu" },
          objectives: { en: "Read; Write", id: "Baca; Tulis" },
          weakness: "CWE-79",
        },
      ],
    },
  ]);
});

test.each([
  [
    "on every row",
    [
      ["A", "One"],
      ["B", "One"],
      ["A", "Two"],
    ],
  ],
  [
    "once, as in a merged cell",
    [
      ["A", "One"],
      ["", "Two"],
      ["B", "One"],
    ],
  ],
  [
    "in another case",
    [
      ["A", "One"],
      ["B", "One"],
      ["a.", "Two"],
    ],
  ],
  ["in a heading", [["A"], ["", "One"], ["", "Two"], ["B"], ["", "One"]]],
])("a group can be named %s", async (_, rows) => {
  const file = workbookOf({
    Tests: [["Our tests"], ["Group", "Test"], ...rows],
  });
  expect(await outlineOf(file)).toEqual([
    ["A", "One", "Two"],
    ["B", "One"],
  ]);
});

test("a list of tests is enough", async () => {
  expect(await outlineOf(lines("Test", "One", "Two"))).toEqual([
    ["General", "One", "Two"],
  ]);
});

test.each([
  ["A,,Read,", "B2: This field is required."],
  ["A,One,Read,XSS", "D2: Write one CWE id"],
  ["A,One,Read,CWE-79 CWE-80", "D2: Write one CWE id"],
  [`A,${"x".repeat(201)},Read,`, "B2: At most 200"],
  ["A,One,Read,\nA,One,Write,", "B3: Row 2 has this test too"],
])("a bad row is named at its cell (%#)", async (row, problem) => {
  expect(
    await problemsOf(lines("Group,Test,Objectives,CWE", row), LAYOUT),
  ).toEqual([expect.stringContaining(problem)]);
});
