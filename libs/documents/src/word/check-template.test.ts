import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { p, row, templateOf } from "../../test/word";
import { checkTemplate } from "./check-template";
import { defaultTemplate } from "./default/default-template";
import { CONTENT_TYPES } from "./package/word-package";
import { spellingOf, TAGS } from "./template/tags";

const problemsOf = (bytes) => checkTemplate(bytes).problems.map(({ en }) => en);

const MAIN = "word/document.xml";
const changed = (change) => templateOf(p("{name}"), { settings: "" }, change);
const rewritten = (path, from, to) =>
  changed((word) => word.write(path, word.read(path).replace(from, to)));
const linked = (owner, type, target = "https://files.example/x") =>
  changed((word) =>
    word.relate(owner, [{ id: "out", type, target, isExternal: true }]),
  );
const compound = (stream) =>
  Buffer.concat([
    Buffer.from("d0cf11e0a1b11ae1", "hex"),
    Buffer.from(stream, "utf16le"),
  ]);

test.each(["en", "id"])("the default passes in %s", (language) => {
  expect(problemsOf(defaultTemplate(language))).toEqual([]);
});

test("form tags become fields, once each", () => {
  const template = templateOf(p("{form.po}{#form.note}{form.po}{/form.note}"), {
    footer: p("{form.", "desk}"),
  });
  expect(checkTemplate(template)).toEqual({
    fields: ["po", "note", "desk"],
    problems: [],
  });
});

test.each([
  ["nothing", new Uint8Array(), "not a .docx"],
  ["a PDF", Buffer.from("%PDF-1.7"), "not a .docx"],
  ["another archive", zipSync({ "a.txt": new Uint8Array(1) }), "not a .docx"],
  [
    "a .dotx",
    rewritten(CONTENT_TYPES, "document.main", "template.main"),
    "not a .docx",
  ],
  ["a .doc", compound("WordDocument"), "old .doc"],
  ["a password", compound("EncryptedPackage"), "password"],
  [
    "a .docm",
    rewritten(CONTENT_TYPES, "document.main", "document.macroEnabled.main"),
    "macros",
  ],
  [
    "Strict Open XML",
    rewritten(
      MAIN,
      /xmlns:w="[^"]*/,
      'xmlns:w="http://purl.oclc.org/ooxml/wordprocessingml/main',
    ),
    "Strict",
  ],
  ["half a file", templateOf(p("{name}")).subarray(0, 500), "damaged"],
  ["broken XML", rewritten(MAIN, "</w:p>", ""), "damaged"],
  [
    "a zip bomb",
    changed((word) => word.parts.set("big.xml", new Uint8Array(51 * 2 ** 20))),
    "more than 50 MB",
  ],
  [
    "an attached template",
    linked("word/settings.xml", "attachedTemplate"),
    "external template, https://files.example/x.",
  ],
  [
    "a linked picture",
    linked(MAIN, "image"),
    "picture is linked from https://files.example/x.",
  ],
  [
    "a linked object",
    linked(MAIN, "oleObject"),
    "outside itself: https://files.example/x.",
  ],
  [
    "a field that fetches",
    templateOf(
      p("{name}") +
        '<w:p><w:r><w:instrText>INCLUDE</w:instrText></w:r><w:r><w:instrText>TEXT "a.txt"</w:instrText></w:r></w:p>',
    ),
    'outside itself: INCLUDETEXT "a.txt"',
  ],
  ...["aFChunk", "oleObject"].map((type) => [
    `an embedded ${type}`,
    changed((word) => {
      word.write("word/inner.bin", "<html></html>");
      word.relate(MAIN, [{ id: "inner", type, target: "word/inner.bin" }]);
    }),
    "embedded in it: word/inner.bin.",
  ]),
  ["no tags", templateOf(p("Report")), "no tags"],
  [
    "31 fields",
    templateOf(p(...Array.from({ length: 31 }, (_, at) => `{form.f${at}}`))),
    "up to 30",
  ],
])("%s is refused, with its cause", (_, bytes, cause) => {
  expect(problemsOf(bytes)).toEqual([expect.stringContaining(cause)]);
});

test("a link to click, and an id in braces among the properties, are fine", () => {
  expect(problemsOf(linked(MAIN, "hyperlink"))).toEqual([]);
  const withId = changed((word) => {
    word.write(
      "docProps/custom.xml",
      "<Properties><vt:lpwstr>{5F2A}</vt:lpwstr></Properties>",
    );
    word.declare([
      [
        "docProps/custom.xml",
        "application/vnd.openxmlformats-officedocument.custom-properties+xml",
      ],
    ]);
  });
  expect(problemsOf(withId)).toEqual([]);
});

// prettier-ignore
test.each([
  ["{compnay}", "{compnay} is not a known tag. Did you mean {company}?"],
  ["{Name}", "{Name} is not a known tag. Did you mean {name}?"],
  ["{#findings}{severity}{/findings}", "{severity} is not a known tag. Did you mean {finding.severity}?"],
  ["{constructor}", "{constructor} is not a known tag."],
  ["{=[ ]=}", "{=[ ]=} is not a known tag."],
  ["{form.__proto__}", "{form.__proto__} cannot be a form field. Name it with up to 40 small letters, digits and _, as in {form.client_name}."],
  ["{company and more", "The tag {company is not closed. Add }."],
  ["For company}", "The } after “For company” closes no tag. Add {, or remove it."],
  ["{#findings}", "{#findings} is not closed. Add {/findings}."],
  ["{/findings}", "{/findings} closes nothing. Add {#findings} before it."],
  ["{#findings}{/targets}", "{#findings} is closed by {/targets}. Close it with {/findings}."],
  ["{finding.title}", "{finding.title} belongs between {#findings} and {/findings}."],
  ["{^findings}{finding.title}{/findings}", "{finding.title} belongs between {#findings} and {/findings}."],
  ["{#findings}{#findings}{/findings}{/findings}", "{#findings} cannot stand inside another {#findings}."],
  ["{executive_summary}", "Write {executive_summary} as {@executive_summary}."],
  ["{@name}", "Write {@name} as {name}."],
  ["{targets}", "Write {targets} as {#targets}…{/targets}."],
  ["Summary: {@executive_summary}", "{@executive_summary} must be alone in its paragraph."],
])("%s is named", (text, problem) => {
  expect(problemsOf(templateOf(p(text)))).toEqual([problem]);
});

test("doubled braces are named", () => {
  expect(problemsOf(templateOf(p("{{name}}")))[0]).toBe(
    "A brace is doubled in {{name. A tag has one on each side.",
  );
});

test("a block cannot stand in a header", () => {
  expect(
    problemsOf(templateOf(p("{name}"), { header: p("{@contents}") })),
  ).toEqual(["{@contents} cannot stand in a header, footer or footnote."]);
});

test.each([
  ["a table", p("{#findings}") + row(p("{/findings}"))],
  [
    "a link",
    p("{#findings}").replace(
      "</w:p>",
      '<w:hyperlink w:anchor="a"><w:r><w:t>{/findings}</w:t></w:r></w:hyperlink></w:p>',
    ),
  ],
])("a section cannot end inside %s", (_, body) => {
  expect(problemsOf(templateOf(body))).toEqual([
    expect.stringContaining("starts and ends in different parts"),
  ]);
});

test("the manual lists every tag", () => {
  const manual = readFileSync(
    new URL("../../../../docs/word-templates.md", import.meta.url),
    "utf8",
  );
  const listed = Array.from(
    manual.matchAll(/^\| `(.+?)` +\| (.+?) +\|$/gm),
    ([, ...cells]) => cells,
  );
  expect(listed).toEqual(
    Array.from(TAGS, ([name, tag]) => [spellingOf(name, tag), tag.about.en]),
  );
});
