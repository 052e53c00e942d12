import {
  HOSTILE,
  hostileReport,
  reportOf,
  typicalReport,
} from "../../test/reports";
import { all, readWord, textOf } from "../../test/word";
import { fillTemplate } from "./fill-template";

const filled = (order) => readWord(fillTemplate(order));

describe("a typical report", () => {
  const certificate = {
    number: "RND-CERT-2026-0007",
    name: "Checkout",
    issued_at: "2026-09-20T18:00:00.000Z",
    valid_until: "2027-09-20",
    verification_url: "https://ronda.example/verify-certificate/7",
  };
  const form = { author: "Ayu", start_date: "1 September", client_phone: null };
  const word = filled({ ...typicalReport(), certificate, form });

  test("has its chapters, each listed in the contents with a page field", () => {
    const chapters = [
      "Disclaimer",
      "Document Control",
      "Executive Summary",
      "Vulnerability Report",
      "Testing Checklist",
      "Certificate",
    ];
    expect(word.styled("Title")).toEqual(["PENETRATION TEST"]);
    expect(word.styled("Heading1")).toEqual(chapters);
    expect(word.styled("TOC1")).toEqual(chapters.map((title) => `${title}\t`));
    expect(word.styled("TOC2")).toContain("2. A voucher can be spent twice\t");
    const fields = all(word.body, "w:instrText").map(
      ({ text }) => text.trim().split(" ")[0],
    );
    const entries = chapters.length + word.styled("Heading2").length;
    expect(fields).toEqual(["TOC", ...Array(entries).fill("PAGEREF")]);
    expect(
      word.parts["word/settings.xml"].children.map(({ tag }) => tag),
    ).toEqual(["w:updateFields", "w:compat"]);
    expect(word.text).not.toMatch(/\{[#^@/]?[a-z]/);
  });

  test.each([
    [["Generated date", "2026-09-21"]],
    [["Author", "Ayu"]],
    [["Testing period", "1 September – 2026-09-14"]],
    [["Total", "1", "1", "1", "1", "1", "5"]],
    [["Critical", "9.0 – 10.0", "1", ""]],
    [["Status", "Resolved (Accepted risk)"]],
    [["Status", "Rejected (Duplicate)"]],
    [["2026-09-10", "Not fixed", "The invoice still leaks."]],
    [["Number", "RND-CERT-2026-0007"]],
    [["Issued", "2026-09-21"]],
  ])("has the row %j", (cells) => expect(word.rows).toContainEqual(cells));

  test("leaves out a row that has no value", () => {
    expect(word.text).not.toContain("Client's phone");
  });

  test("fills its header, footer and properties", () => {
    expect(textOf(word.parts["word/header.xml"])).toBe(
      "PT Toko Nusa\tCONFIDENTIAL",
    );
    expect(textOf(word.parts["word/footer.xml"])).toBe(
      "PRG-4T8W2N6B1C\tPage 1 of 1",
    );
    expect(all(word.parts["docProps/core.xml"], "dc:title")[0].text).toBe(
      "PENETRATION TEST: Toko Nusa Checkout Pentest",
    );
  });
});

test("an assessment in Indonesian with no findings says so", () => {
  const report = reportOf([], { language: "id", type: "pva", checklists: [] });
  const word = filled({ report, pictures: new Map() });
  expect(word.styled("Title")).toEqual(["PENILAIAN KERENTANAN"]);
  expect(word.styled("Heading1")).toEqual([
    "Pernyataan Penyangkalan",
    "Pengendalian Dokumen",
    "Ringkasan Eksekutif",
  ]);
  expect(word.lines).toContain("Laporan ini tidak memuat temuan.");
  expect(word.rows).toContainEqual(["Total", "0", "0", "0", "0", "0", "0"]);
});

describe("pasted evidence", () => {
  const word = filled(hostileReport());
  const controls =
    "<U+001B>[31mred<U+001B>[0m nul<U+0000> bell<U+0007> feed<U+000C> del<U+007F> flip<U+202E> half<U+D800> end<U+FFFF>";
  const mixed = `${HOSTILE.markup} ${controls} ${HOSTILE.foreign}`;

  test.each([
    ["Subtitle", `Pentest ${HOSTILE.markup}`],
    ["Heading2", `1. ${mixed}`],
    ["TOC2", `1. ${mixed}\t`],
    ["Heading4", mixed],
    ["ListNumber", mixed],
    ["TableText", mixed],
    ["CodeBlock", mixed],
    ["CodeBlock", HOSTILE.spaced.replace("\r", "")],
    ["CodeBlock", HOSTILE.longLine],
    ["TableText", HOSTILE.longLine],
  ])("stays text in a %s (%#)", (style, text) => {
    expect(word.styled(style)).toContain(text);
  });

  test("a ragged table is filled out, and a wide one goes on below", () => {
    expect(word.rows).toContainEqual(["ragged-a", "", ""]);
    expect(word.rows).toContainEqual(["", "ragged-e", ""]);
    const wide = word.rows.filter(([first]) => first.startsWith("cell"));
    expect(wide.map(({ length }) => length)).toEqual([10, 10, 10]);
    expect(wide.flat().at(-1)).toBe("cell30");
  });

  test("a tall screenshot is cut into pages at full width", () => {
    const crops = all(word.body, "a:srcRect").map(({ t, b }) => [+t, +b]);
    expect(crops).toEqual([
      [0, 83333],
      [16666, 66666],
      [33333, 50000],
      [50000, 33333],
      [66666, 16666],
      [83333, 0],
    ]);
    expect(all(word.body, "wp:extent")[0]).toMatchObject({
      cx: "6172200",
      cy: "6858000",
    });
  });

  test("a damaged picture is left out, and its name stays", () => {
    expect(
      Object.keys(word.files).filter((path) => path.includes("media")),
    ).toHaveLength(1);
    for (const name of [
      "corrupt.png",
      "cut-short.png",
      "missing.png",
      "cut-short.jpg",
    ])
      expect(word.lines).toContain(`Attachment: ${name}`);
  });
});
