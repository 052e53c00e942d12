import { plainTextOf } from "@ronda/domain";
import fc from "fast-check";
import { flatten } from "../model/flatten";
import { readMarkdown } from "./read-markdown";
import { readPaste } from "./read-paste";

const blocksOf = (markdown) => flatten(readMarkdown(markdown));

const PAYLOADS = [
  "<script>alert(document.cookie)</script>",
  '<img src=x onerror="alert(1)">',
  "__proto__ and obj.__proto__.x and _csrf_",
  "a*b*c and 2 * 3 * 4",
  "Accept: */* or text/*, */*",
  "*.a.test and *.*.b.test",
  "1/**/UNION/**/SELECT/**/1",
  "SELECT count(*) FROM a WHERE b IN (SELECT * FROM c)",
  String.raw`..\..\win.ini \\host\share \* \n`,
  "&amp; &lt; &#x41; &nbsp;",
  `"quoted" it's -- (c) ...`,
  "alert`1` and fetch`x`",
  "[x](javascript:alert(1)) and list[0]() and [](https://a.test)",
  '![x](https://a.test/x.png) [x](https://a.test "title")',
  "> quoted ~~struck~~ <https://a.test>",
  "[ref]: https://a.test",
  "nul\0 and \x1b[31mred\x1b[0m",
  "two  spaces  \n   and an indent",
];

describe.each(PAYLOADS)("%j", (payload) => {
  test("is kept when pasted alone", () => {
    expect(readPaste(payload)).toEqual({ kind: "text", text: payload });
  });

  test("is kept inside Markdown", () => {
    expect(blocksOf(`## Title\n\n${payload}`)[1]).toEqual({
      type: "paragraph",
      data: { text: payload },
    });
  });
});

test.each([
  "; `id` #",
  "- 1",
  "# whoami\nroot",
  '{"a":"**b**","__proto__":[1]}',
  "Plain words.\n\nMore of them.",
  `${"- ".repeat(30)}deep\n- down`,
])("%j is not Markdown", (text) => {
  expect(readPaste(text)).toEqual({ kind: "text", text });
});

test.each([
  [
    "http",
    "POST /a HTTP/1.1\r\nAccept: */*\r\n\r\n## a\n- b\n- c\n```\nd\n```",
  ],
  ["http", "HTTP/2 200\nserver: x\n\n**a**"],
  ["json", '{\r\n  "a": "**b**"\r\n}\n'],
  [undefined, "#!/bin/sh\n## a\n\nid"],
  [undefined, "# exploit\n\nimport os\nx = `id`"],
  [undefined, "<ul>\n- a\n- b\n</ul>"],
  [undefined, "@@ -1,2 +1,2 @@\n- a\n- b\n+ c"],
  [undefined, "\x1b[1m- a\n- b\n- c"],
  [undefined, "x".repeat(10_001)],
  [undefined, "## a\n\n".repeat(20_000)],
])("code %# is kept whole", (language, code) => {
  expect(readPaste(code)).toEqual({ kind: "code", code, language });
});

test.each([
  "# Title\n\nWords",
  "## Title",
  "1. a\r\n2. b",
  "Some **bold** words",
  "See [this](https://a.test)",
  "```\nx = 1;\ny = 2;\n```",
  "| a |\n|---|\n| b |",
  "Call `a`.\nThen wait.",
])("%j is Markdown", (text) => {
  expect(readPaste(text).kind).toBe("markdown");
});

test("reads inline formatting, with the address as written", () => {
  expect(
    blocksOf("**a *b*** `<c>` [**d**](https://a.test/(e)?f&amp;g=\\_)"),
  ).toEqual([
    {
      type: "paragraph",
      data: {
        text: "a b <c> d",
        marks: [
          { type: "bold", from: 0, to: 3 },
          { type: "italic", from: 2, to: 3 },
          { type: "code", from: 4, to: 7 },
          {
            type: "link",
            href: "https://a.test/(e)?f&amp;g=\\_",
            from: 8,
            to: 9,
          },
          { type: "bold", from: 8, to: 9 },
        ],
      },
    },
  ]);
});

test("steps go on counting after a code block", () => {
  expect(blocksOf("1. a\n   ```http\n   GET /\0\n   ```\n1. b\n1. c")).toEqual([
    { type: "list", data: { style: "ordered", items: ["a"] } },
    { type: "code", data: { code: "GET /\0", language: "http" } },
    { type: "list", data: { style: "ordered", items: ["b", "c"], start: 2 } },
  ]);
});

test("numbers that skip are not renumbered", () => {
  expect(blocksOf("401. a\n403. b").map(({ data }) => data.start)).toEqual([
    401, 403,
  ]);
});

test("a table that would lose a cell stays as written", () => {
  const code = "| a | b |\n|---|---|\n| 1 | x || y |";
  expect(blocksOf(code)).toEqual([{ type: "code", data: { code } }]);
});

test("no Markdown loses a character that is not its own syntax", () => {
  const piece = fc.constantFrom(
    ..."abc\0\x1b<>&;_\\!\"' \n\n",
    ...["\n\n", "\n- ", "\n  - ", "\n## ", "\n```", "\n    ", "\n|-|-|\n"],
    ...["*", "**", "`", "|", "[", "]", "&amp;", "-"],
  );
  const content = (text) => text.replace(/[\s*`|#\\-]/g, "");

  fc.assert(
    fc.property(fc.string({ unit: piece, size: "medium" }), (markdown) => {
      const read = blocksOf(markdown).map(
        (block) =>
          (block.data.language ?? "") + plainTextOf({ blocks: [block] }),
      );
      expect(content(read.join(""))).toBe(content(markdown));
    }),
    { seed: 2026, numRuns: 3000 },
  );
});

test("lines that end in a bare CR are kept as code, not run into one heading", () => {
  const code = "## Steps\r\r1. Open the page\r2. Send it";
  expect(readPaste(code)).toEqual({ kind: "code", code });
});
