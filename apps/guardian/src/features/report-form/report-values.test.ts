import { plainTextOf } from "@ronda/domain";
import { reportErrors } from "./report-errors";
import { blankReport, bodyOf, reportFrom } from "./report-values";
import { templateIn } from "./template";

const scope = { _id: "0b9f2a54-6c1e-4f0a-9d53-2f8f3c1a7e10" };
const program = { scopes: [scope] };
const blank = blankReport(program, "en");
const file = (name) => ({ url: `/files/${name}`, name });

const written = {
  ...blank,
  title: "Title",
  weakness: "CWE-79",
  content: {
    blocks: [
      ...blank.content.blocks.with(1, {
        type: "paragraph",
        data: { text: "Mine" },
      }),
      { type: "attaches", data: { file: file("inline.png") } },
    ],
  },
  evidence: [file("proof.har")],
};

test("a draft may be blank", () => {
  expect(reportErrors(blank, "draft", "en")).toEqual({});
});

test("a submission hears of every problem at once", () => {
  const values = { ...blank, asset: null, cvss_string: "CVSS:3.1/AV:N" };
  expect(Object.keys(reportErrors(values, "submit", "en")).sort()).toEqual([
    "asset",
    "content",
    "cvss_string",
    "title",
    "weakness",
  ]);
});

test.each(["en", "id"])(
  "the %s template is no description, even with files",
  (language) => {
    const values = { ...written, content: templateIn(language) };
    expect(reportErrors(values, "submit", "en")).toEqual({
      content: expect.objectContaining({
        message: expect.stringContaining("template"),
      }),
    });
  },
);

test("a submission leaves out the sections that were not answered", () => {
  expect(reportErrors(written, "submit", "en")).toEqual({});
  expect(plainTextOf(bodyOf(written, "submit").content)).toBe(
    "Summary\nMine\nActual result\n\nproof.har",
  );
});

describe("a saved draft", () => {
  const draft = {
    ...bodyOf(written, "draft"),
    asset: scope,
    weakness: { _id: "CWE-79" },
    cvss_string: null,
  };

  test("opens as it was, with each file where it was put", () => {
    expect(reportFrom(draft, program, "id")).toEqual(written);
  });

  test("forgets a scope that the program no longer has", () => {
    expect(reportFrom(draft, { scopes: [] }, "en").asset).toBeNull();
  });
});
