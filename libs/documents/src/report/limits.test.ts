import { createRequire } from "node:module";
import { extractImages } from "unpdf";
import { photo, pngOf } from "../../test/pictures";
import { printed, printedBlocks } from "../../test/report-pdf";
import {
  attached,
  code,
  findingOf,
  list,
  paragraph,
  reportOf,
  rich,
  table,
} from "../../test/reports";
import { all, p, readWord, templateOf } from "../../test/word";
import { fillTemplate } from "../word/fill-template";
import { ReportTooLarge } from "./limits";
import { renderReport } from "./render-report";

const template = templateOf(
  p("{#findings}") + p("{@finding.description}") + p("{/findings}"),
);
const reportWith = (blocks, more?) =>
  reportOf([findingOf(1, "low", { content: rich(...blocks) })], more);
const inWord = (blocks, pictures = new Map()) =>
  readWord(fillTemplate({ report: reportWith(blocks), pictures, template }));

async function inBoth(blocks, pictures?) {
  return {
    pdf: await printedBlocks(blocks, pictures),
    word: inWord(blocks, pictures),
  };
}

test("a JPEG with a fill byte is shown", async () => {
  const plain = photo(64, 32);
  const filled = Buffer.concat([plain.subarray(0, 3), plain.subarray(2)]);
  const { pdf, word } = await inBoth(
    [attached("a.jpg")],
    new Map([["/files/a.jpg", filled]]),
  );
  expect(await extractImages(pdf.pdf, pdf.pageWith("a.jpg"))).toMatchObject([
    { width: 64, height: 32 },
  ]);
  expect(all(word.body, "a:blip")).toHaveLength(1);
});

test("a thread of a picture spans 25 pages, and a longer one is named", async () => {
  const thread = (height) =>
    pngOf({ width: 1, height, colorType: 0 }, new Uint8Array(2 * height));
  const { pdf, word } = await inBoth(
    [attached("long.png"), attached("longer.png")],
    new Map([
      ["/files/long.png", thread(32_768)],
      ["/files/longer.png", thread(32_769)],
    ]),
  );
  expect(pdf.text).toContain("long.png (25/25)");
  expect(all(word.body, "a:blip")).toHaveLength(25);
  for (const { text } of [pdf, word])
    expect(text).toContain("Attachment: longer.png");
});

test("a long run of empty lines is one line that counts them", async () => {
  const few = `e${"\n".repeat(21)}f`;
  const { pdf, word } = await inBoth([
    code(`a${"\n".repeat(2_000_001)}  b`),
    paragraph(`c${" \r\n".repeat(22)}d`, [{ type: "bold", from: 0, to: 1 }]),
    code(few),
  ]);
  expect(pdf.text).toContain(
    "a [2,000,000 empty lines] b c [21 empty lines] d e f",
  );
  expect(word.lines).toEqual(
    expect.arrayContaining([
      "a\n[2,000,000 empty lines]\n  b",
      expect.stringContaining("\n[21 empty lines]\nd"),
      few,
    ]),
  );

  const report = reportWith([code(`a${"\n".repeat(1001)}b`)], {
    language: "id",
  });
  expect((await printed({ report })).text).toContain("[1.000 baris kosong]");
});

test("a report of more lines than allowed is refused", async () => {
  const font = createRequire(import.meta.url).resolve(
    "pdfmake/fonts/Roboto/Roboto-Regular.ttf",
  );
  const fonts = {
    normal: font,
    bold: font,
    italics: font,
    bolditalics: font,
    code: font,
  };
  const render = (lines) =>
    renderReport({
      report: reportWith([code("a\n".repeat(lines))]),
      pictures: new Map(),
      fonts,
      maxLines: 1000,
    });
  await expect(render(100)).resolves.toBeInstanceOf(Uint8Array);
  await expect(render(1000)).rejects.toThrow(ReportTooLarge);
});

test("nested lists with huge numbers keep their numbers and their text", async () => {
  const depths = [0, 1, 2, 3, 4, 5, 6];
  const { pdf, word } = await inBoth([
    ...depths.map((depth) =>
      list("ordered", [`step${depth}`], { depths: [depth], start: 9e15 }),
    ),
    table([["Inside"]]),
    list("ordered", ["last"], { depths: [6], start: 9e15 + 1 }),
    list("unordered", ["bullet"], { start: 9e15 }),
  ]);
  for (const depth of depths) {
    expect(pdf.body).toContain(`9000000000000000.step${depth}`);
    expect(word.lines).toContain(`9000000000000000. step${depth}`);
  }
  expect(pdf.body).toContain("Inside9000000000000001.last");
  expect(pdf.reach).toBeLessThan(612 - 56 + 3);
  expect(
    all(word.parts["word/numbering.xml"], "w:startOverride"),
  ).toMatchObject([{ "w:val": "1" }]);
});

test("a Word link keeps brackets only around an IPv6 host", () => {
  const href = "http://[2001:db8::1]:8080/a[0]?b[]=1";
  const { relations } = inWord([
    paragraph("link", [{ type: "link", from: 0, to: 4, href }]),
  ]);
  expect(relations.map(({ Target }) => Target)).toContain(
    "http://[2001:db8::1]:8080/a%5B0%5D?b%5B%5D=1",
  );
});

test.each([
  ["short", "Name", 1],
  ["of many lines", "line\n".repeat(100), 0],
  ["of one long line", "word ".repeat(1000), 0],
])(
  "Word repeats a heading row only if it is short: %s",
  (_, heading, count) => {
    const { body } = inWord([
      table([
        [heading, "b"],
        ["c", "d"],
      ]),
    ]);
    expect(all(body, "w:tblHeader")).toHaveLength(count);
  },
);
