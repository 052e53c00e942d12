import { plainTextOf } from "@ronda/domain";
import { getSchema } from "@tiptap/core";
import { DOMParser } from "@tiptap/pm/model";
import fc from "fast-check";
import { AttachmentNode } from "../schema/attachment";
import { TEXT_EXTENSIONS } from "../schema/extensions";
import { SealedCode } from "../schema/sealed-code";
import { richTextIn } from "./from-editor";
import { editorContentOf } from "./to-editor";

const schema = getSchema([...TEXT_EXTENSIONS, AttachmentNode, SealedCode]);

function docOf(blocks) {
  const doc = schema.nodeFromJSON(editorContentOf({ blocks }));
  doc.check();
  return doc;
}
const roundTrip = (blocks) => richTextIn(docOf(blocks)).blocks;

function blocksOfHtml(html) {
  const { body } = new window.DOMParser().parseFromString(html, "text/html");
  return richTextIn(DOMParser.fromSchema(schema).parse(body)).blocks;
}

const paragraph = (text, marks?) => ({
  type: "paragraph",
  data: { text, ...(marks && { marks }) },
});
const code = (text) => ({ type: "code", data: { code: text } });
const list = (style, items, rest = {}) => ({
  type: "list",
  data: { style, items, ...rest },
});

test.each([
  ["nothing", []],
  ["markup", [paragraph('<script>alert("&amp;")</script>')]],
  ["spaces and line ends", [paragraph("  a   b\n\n\tc\r\n")]],
  ["controls", [code("a\0b\x1b[31m\r\n\r\ud800\u202e")]],
  ["a 2 MB response", [code("HTTP/1.1 200 OK\r\n".repeat(125_000))]],
  [
    "overlapping marks",
    [
      paragraph("one two three", [
        { type: "bold", from: 0, to: 7 },
        { type: "link", href: "https://a.test/?a&amp;b", from: 2, to: 9 },
        { type: "code", from: 4, to: 13 },
      ]),
    ],
  ],
  [
    "steps around code",
    [
      list("ordered", ["a", "b"]),
      code("GET /"),
      list("ordered", ["c"], { start: 3 }),
    ],
  ],
  [
    "bullets under a step",
    [
      list("ordered", ["a"]),
      list("unordered", ["x", "y"], { depths: [1, 2] }),
      list("ordered", ["b"], { start: 2 }),
    ],
  ],
  ["nested steps", [list("ordered", ["a", "b", "c"], { depths: [0, 1, 0] })]],
  [
    "a table",
    [{ type: "table", data: { withHeadings: true, content: [["a", "b\nc"]] } }],
  ],
  [
    "a file",
    [
      {
        type: "attaches",
        data: { title: "Proof", file: { url: "/f/1", name: "a.har", size: 0 } },
      },
    ],
  ],
])("keeps %s", (_, blocks) => {
  expect(roundTrip(blocks)).toEqual(blocks);
});

test("steps that were stored apart are one list again", () => {
  const doc = docOf([
    list("ordered", ["a"]),
    code("GET /"),
    list("ordered", ["b"], { start: 2 }),
  ]);
  expect(doc.toString()).toBe(
    'doc(orderedList(listItem(paragraph("a"), codeBlock("GET /")), listItem(paragraph("b"))), paragraph)',
  );
});

test.each([
  [
    "a script address is no link",
    '<p><a href="javascript:alert(1)">go</a></p>',
    [paragraph("go")],
  ],
  [
    "a remote picture is no node",
    '<p>a<img src="https://a.test/x.png">b</p>',
    [paragraph("ab")],
  ],
  [
    "merged cells keep their columns",
    '<table><tr><td rowspan="2">a</td><td>b</td></tr><tr><td>c</td></tr></table>',
    [
      {
        type: "table",
        data: {
          withHeadings: false,
          content: [
            ["a", "b"],
            ["", "c"],
          ],
        },
      },
    ],
  ],
  [
    "a list past the deepest level stops indenting",
    "<ul><li>x".repeat(8),
    [
      list("unordered", Array(8).fill("x"), {
        depths: [0, 1, 2, 3, 4, 5, 6, 6],
      }),
    ],
  ],
])("in HTML, %s", (_, html, blocks) => {
  expect(blocksOfHtml(html)).toEqual(blocks);
});

describe("any document", () => {
  const unit = fc.oneof(
    fc.constantFrom(..."ab *_`<>&\\\0\x1b\r\n\t\u202e😀", "\ud800"),
    fc.nat(0xffff).map((point) => String.fromCharCode(point)),
  );
  const text = fc.string({ unit, minLength: 1, maxLength: 12 });
  const range = { from: fc.nat(14), to: fc.nat(14) };
  const marks = fc.array(
    fc.oneof(
      fc.record({ type: fc.constantFrom("bold", "italic", "code"), ...range }),
      fc.record({ type: fc.constant("link"), href: fc.webUrl(), ...range }),
    ),
    { maxLength: 4 },
  );
  const block = (type, data) =>
    fc.record({ type: fc.constant(type), data: fc.record(data) });
  const row = fc.array(text, { minLength: 2, maxLength: 2 });
  const blocks = fc.array(
    fc.oneof(
      block("paragraph", { text, marks }),
      block("header", { level: fc.integer({ min: 1, max: 6 }), text, marks }),
      block("code", { code: text }),
      block("table", {
        withHeadings: fc.boolean(),
        content: fc.array(row, { minLength: 1, maxLength: 3 }),
      }),
      {
        weight: 4,
        arbitrary: block("list", {
          style: fc.constantFrom("ordered", "unordered"),
          items: fc.array(text, { minLength: 1, maxLength: 4 }),
          marks: fc.array(marks),
          depths: fc.array(fc.nat(3)),
          start: fc.nat(4),
        }),
      },
    ),
  );
  const always = (check) =>
    fc.assert(fc.property(blocks, check), { seed: 2026, numRuns: 1500 });

  test("keeps every character, in order", () => {
    always((blocks) => {
      expect(plainTextOf({ blocks: roundTrip(blocks) })).toBe(
        plainTextOf({ blocks }),
      );
    });
  });

  test("opens again with the same nesting, numbers and marks", () => {
    always((blocks) => {
      expect(docOf(roundTrip(blocks)).toJSON()).toEqual(docOf(blocks).toJSON());
    });
  });
});
