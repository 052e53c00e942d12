import { photo, screenshot } from "../../test/pictures";
import {
  attached,
  code,
  findingOf,
  header,
  list,
  paragraph,
  reportOf,
  rich,
  table,
  typicalReport,
} from "../../test/reports";
import {
  all,
  p,
  readWord,
  row,
  templateOf,
  textOf,
  valueIn,
} from "../../test/word";
import { checkTemplate } from "./check-template";
import { fillTemplate } from "./fill-template";

const DESCRIPTIONS =
  p("{#findings}") + p("{@finding.description}") + p("{/findings}");

function filled(template, order = {}) {
  expect(checkTemplate(template).problems).toEqual([]);
  return readWord(fillTemplate({ ...typicalReport(), template, ...order }));
}

function written(blocks, template = templateOf(DESCRIPTIONS)) {
  const report = reportOf([findingOf(1, "low", { content: rich(...blocks) })]);
  const pictures = new Map([
    ["/files/a.png", screenshot(1, 800, 400)],
    ["/files/side.jpg", photo(64, 32, 6)],
  ]);
  return filled(template, { report, pictures });
}

test("tags work when split over runs, and in headers, footers and rows", () => {
  const split = p("{", "com", "pany }").replace(
    "</w:r>",
    '</w:r><w:proofErr w:type="spellStart"/>',
  );
  const rows = row(
    p("{#tar", "gets}{target.name}"),
    p("{target.total}{/targets}"),
  );
  const template = templateOf(split + rows, {
    header: p("{refer", "ence}"),
    footer: p("{form.po}"),
  });
  const word = filled(template, { form: { po: "<7> & {name}" } });

  expect(word.lines[0]).toBe("PT Toko Nusa");
  expect(word.rows).toEqual([
    ["app.tokonusa.example", "4"],
    ["api.tokonusa.example", "1"],
  ]);
  expect(textOf(word.parts["word/header.xml"])).toBe("PRG-4T8W2N6B1C");
  expect(textOf(word.parts["word/footer.xml"])).toBe("<7> & {name}");
});

test("any tag is a condition, which 0 and nothing fail", () => {
  const body = p(
    "{count.high}{#count.high} some{/count.high}{^count.high} none{/count.high}{^scope_notes} blank{/scope_notes}",
  );
  const report = reportOf([], { scope: rich(paragraph(" ")) });
  expect(filled(templateOf(body)).text).toBe("1 some");
  expect(filled(templateOf(body), { report }).text).toBe("0 none blank");
});

test("a tag is a name, and reaches nothing else", () => {
  const template = templateOf(
    p("[{constructor}{__proto__}{name.length}{1+1}{#toString}x{/toString}]"),
  );
  expect(readWord(fillTemplate({ ...typicalReport(), template })).text).toBe(
    "[]",
  );
});

describe("a template with no styles and no numbering", () => {
  test("gets real headings, code and tables", () => {
    const word = written([
      header("Top", 2),
      header("Below", 3),
      code("a\n\tb"),
      table([["H"], ["c"]]),
    ]);
    expect(word.styled("Heading4")).toEqual(["Top"]);
    expect(word.styled("Heading5")).toEqual(["Below"]);
    expect(word.styled("CodeBlock")).toEqual(["a\n\tb"]);
    expect(
      all(word.body, "w:tr").map((one) => all(one, "w:tblHeader").length),
    ).toEqual([1, 0]);
  });

  test("gets lists that nest, go on past code, and start afresh", () => {
    const word = written([
      list("ordered", ["one", "inner"], { depths: [0, 1] }),
      code("evidence"),
      list("ordered", ["two"], { start: 2 }),
      header("Next"),
      list("ordered", ["seven"], { start: 7 }),
      list("unordered", ["dot"]),
    ]);
    const placeOf = (text) =>
      ["w:numId", "w:ilvl"]
        .map((tag) => valueIn(word.paragraph(text), tag))
        .join("/");
    expect(["one", "inner", "two", "seven", "dot"].map(placeOf)).toEqual([
      "1/0",
      "2/1",
      "1/0",
      "3/0",
      "4/0",
    ]);
    const lists = all(word.parts["word/numbering.xml"], "w:num");
    expect(lists.map((one) => valueIn(one, "w:startOverride"))).toEqual([
      "1",
      "1",
      "7",
      "1",
    ]);
    expect(lists.map((one) => valueIn(one, "w:abstractNumId"))).toEqual([
      "2",
      "2",
      "2",
      "1",
    ]);
  });

  test("gets marks, and links only to addresses that are safe", () => {
    const link = (from, href) => ({ type: "link", from, to: from + 1, href });
    const word = written([
      paragraph("abcdef", [
        { type: "bold", from: 0, to: 2 },
        { type: "italic", from: 1, to: 2 },
        { type: "code", from: 2, to: 3 },
        link(3, 'https://example.com/a b?q={"x"}&r=100%'),
        link(4, "javascript:alert(1)"),
        link(5, "https://"),
      ]),
    ]);
    const looks = all(word.body, "w:r").map((one) =>
      all(one, "w:rPr")[0]?.children.map((look) => look["w:val"] ?? look.tag),
    );
    expect(looks).toEqual([
      ["w:b"],
      ["w:b", "w:i"],
      ["InlineCode"],
      ["Hyperlink"],
      undefined,
      undefined,
    ]);
    expect(
      word.relations.filter((one) => one.TargetMode).map((one) => one.Target),
    ).toEqual(["https://example.com/a%20b?q=%7B%22x%22%7D&r=100%25"]);
  });

  test("stores a picture once, and stands a photo upright", () => {
    const word = written([
      attached("a.png"),
      attached("a.png"),
      attached("side.jpg", "image/jpeg"),
    ]);
    expect(
      Object.keys(word.files).filter((path) => path.includes("media")),
    ).toHaveLength(2);
    expect(all(word.body, "a:xfrm").map(({ rot }) => rot)).toEqual([
      undefined,
      undefined,
      "5400000",
    ]);
  });
});

test("a template's own styles and lists are kept, under translated ids too", () => {
  const template = templateOf(DESCRIPTIONS, {
    styles:
      '<w:style w:type="paragraph" w:styleId="Judul4"><w:name w:val="heading 4"/></w:style>',
    numbering:
      '<w:abstractNum w:abstractNumId="0"/><w:num w:numId="5"><w:abstractNumId w:val="0"/></w:num>',
  });
  const word = written([header("Top"), list("unordered", ["dot"])], template);
  expect(word.styled("Judul4")).toEqual(["Top"]);
  const { children } = word.parts["word/numbering.xml"];
  expect(children.map((one) => one["w:numId"] ?? "scheme")).toEqual([
    "scheme",
    "scheme",
    "scheme",
    "6",
    "5",
  ]);
});

test("content in a cell fits the cell", () => {
  const template = templateOf(
    p("{#findings}") + row(p("{@finding.description}")) + p("{/findings}"),
  );
  const word = written([attached("a.png"), table([["last"]])], template);
  expect(all(word.body, "wp:extent")[0].cx).toBe(String(2800 * 635));
  expect(all(word.body, "w:tblW")[0]["w:w"]).toBe("2800");
  expect(written([], template).rows).toEqual([[""]]);
});

test("a loop does not repeat a bookmark", () => {
  const marked = p("{finding.number}").replace(
    "</w:p>",
    '<w:bookmarkStart w:id="0" w:name="_GoBack"/><w:bookmarkEnd w:id="0"/></w:p>',
  );
  const word = filled(templateOf(p("{#findings}") + marked + p("{/findings}")));
  expect(word.lines).toEqual(["1", "2", "3", "4", "5", "6"]);
  expect(all(word.body, "w:bookmarkEnd")).toHaveLength(1);
});

test.each([
  ["{@scope_notes}", 3],
  ["{@executive_summary}", 2],
])("%s keeps the breaks of its paragraph", (tag, paragraphs) => {
  const body = p(tag)
    .replace(
      "<w:p>",
      '<w:p><w:pPr><w:sectPr><w:cols w:num="2"/></w:sectPr></w:pPr>',
    )
    .replace("</w:p>", '<w:r><w:br w:type="page"/></w:r></w:p>');
  const report = reportOf([], { executive_summary: rich() });
  const word = filled(templateOf(body), { report });
  expect(word.lines).toHaveLength(paragraphs);
  expect(all(word.body, "w:br")).toMatchObject([{ "w:type": "page" }]);
  expect(all(word.body, "w:sectPr")).toHaveLength(1);
});
