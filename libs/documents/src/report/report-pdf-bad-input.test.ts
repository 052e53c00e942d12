import { extractImages } from "unpdf";
import { pngOf } from "../../test/pictures";
import { printed, printedBlocks, squeezed } from "../../test/report-pdf";
import {
  attached,
  code,
  findingOf,
  header,
  HOSTILE,
  hostileReport,
  list,
  paragraph,
  reportOf,
  rich,
  table,
} from "../../test/reports";

const { pdf, pages, pieces, text, body, reach, pageWith } =
  await printed(hostileReport());

const countOf = (words, within = body) =>
  within.split(squeezed(words)).length - 1;

const numbered = (count, word) =>
  Array.from({ length: count }, (_, at) => `${word}${at}.`);

test("nothing runs past the right margin", () => {
  expect(reach).toBeLessThan(612 - 56 + 3);
});

// Contents, summary, index, title, five blocks, a retest, and an item and its note.
const PLACES = 12;

test.each([
  [HOSTILE.markup],
  [
    "<U+001B>[31mred<U+001B>[0m nul<U+0000> bell<U+0007> feed<U+000C> del<U+007F> flip<U+202E> half<U+D800> end<U+FFFF>",
  ],
  [
    "<U+6F0F><U+6D1E> <U+30C6><U+30B9><U+30C8> <U+CDE8><U+C57D><U+C810> <U+1F525> <U+1F469><U+200D><U+1F4BB> Ünï Привет",
  ],
])("wherever it is pasted, text reads %s", (shown) => {
  expect(countOf(shown)).toBeGreaterThanOrEqual(PLACES);
});

test("a line of 5,000 characters is whole in a paragraph, in code and in a cell", () => {
  // The table's second column and its repeated header come between the pages.
  expect(countOf(HOSTILE.longLine, body.replace(/TokenUse|none/g, ""))).toBe(3);
});

test("code keeps its indentation and its empty lines", () => {
  const [[left, first], [tabbed, second], [spaced, fourth]] = [
    /^if \(a\)/,
    /^b( |$)/,
    /^return;/,
  ].map((start) =>
    pieces
      .flat()
      .find(({ str }) => start.test(str))
      .transform.slice(4),
  );
  const letter = 0.6 * 8;
  expect(tabbed - left).toBeCloseTo(4 * letter);
  expect(spaced - left).toBeCloseTo(4 * letter);
  expect(second - fourth).toBeCloseTo(2 * (first - second));
});

test("empty, ragged and wide tables lose no cell", () => {
  expect(text).toContain(
    "lone heading ragged-a ragged-b ragged-c ragged-d ragged-e",
  );
  for (let at = 1; at <= 30; at++) {
    expect(text).toMatch(new RegExp(`head${at} .*cell${at} `));
  }
});

test("a very tall screenshot goes on over several pages, at its full size", async () => {
  const first = pageWith("tall.png (1/7)");
  expect(pageWith("tall.png (7/7)")).toBe(first + 6);
  expect(pages[first - 1]).toContain("Description");
  expect(await extractImages(pdf, first + 6)).toMatchObject([
    { width: 900, height: 6000 },
  ]);
});

test.each([
  "corrupt.png",
  "cut-short.png",
  "cut-short.jpg",
  "missing.png",
  "moving.gif",
])("%s is skipped, and its name stays", (name) => {
  expect(text).toContain(`Attachment: ${name}`);
});

test("a PNG whose checksums hold but whose pixels cannot be decoded is skipped", async () => {
  const png = pngOf({ width: 9, height: 9, interlace: 1 }, [], {
    IDAT: [1, 2, 3],
  });
  const { text } = await printedBlocks(
    [attached("a.png")],
    new Map([["/files/a.png", png]]),
  );
  expect(text).toContain("Attachment: a.png");
});

test("whatever is taller than a page flows on to the next", async () => {
  const [head, cell, title, line, item, caption] = [
    "head",
    "cell",
    "title",
    "line",
    "item",
    "caption",
  ].map((word) => numbered(120, word).join("\n"));
  const png = pngOf({ width: 1, height: 1 }, [0, 1, 2, 3, 255]);
  const { body } = await printedBlocks(
    [
      table([[head], [cell]]),
      header(title),
      code(line),
      list("ordered", [item]),
      attached("a.png", "image/png", caption),
    ],
    new Map([["/files/a.png", png]]),
  );
  for (const whole of [head, cell, title, line, item, caption]) {
    expect(countOf(whole, body)).toBe(1);
  }
});

test("no page is blank or ends with a heading, wherever a finding ends", async () => {
  const findings = Array.from({ length: 30 }, (_, at) =>
    findingOf(at, "low", {
      content: rich(code(numbered(22 + at, "line").join("\n"))),
      impact: rich(),
      remediation: rich(table([["Fix"], ["Soon"]])),
    }),
  );
  const { pages } = await printed({ report: reportOf(findings) });
  const bare = /(^|Remediation )PT Toko Nusa ·/;
  expect(pages.filter((page) => bare.test(page))).toEqual([]);
});

test("a character that only the code font has is printed", async () => {
  const { text } = await printedBlocks([paragraph("a → b ✓")]);
  expect(text).toContain("a → b ✓");
});

test("a report with no findings, targets or team says so", async () => {
  const { text } = await printed({
    report: reportOf([], {
      targets: [],
      researchers: [],
      checklists: [],
      issuer: null,
    }),
  });
  expect(text).toContain("This report has no findings.");
  expect(text).toContain("Total 0 0 0 0 0");
});
