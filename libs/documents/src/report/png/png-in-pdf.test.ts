import { extractImages } from "unpdf";
import { pngOf, screenshot } from "../../../test/pictures";
import { printedBlocks } from "../../../test/report-pdf";
import { attached } from "../../../test/reports";
import { pngSamplesOf, storedSamplesOf } from "./png-samples";
import { printCopyOf } from "./print-copy";
import { serverZlib } from "./zlib-on-server";

const [RED, BLUE, WHITE, BLACK] = [
  [255, 0, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];
const PLTE = [...RED, ...BLUE];

// Each is two pixels across and two down. A row starts with its filter's number.
// prettier-ignore
const KINDS = [
  ["RGB", { colorType: 2 }, [0, ...RED, ...BLUE, 2, 0, 0, 0, 0, 0, 0], {}, [RED, BLUE, RED, BLUE]],
  ["RGBA", {}, [0, ...RED, 255, ...BLUE, 0, 1, ...BLACK, 51, 0, 0, 0, 204], {}, [RED, WHITE, [204, 204, 204], BLACK]],
  ["a palette", { colorType: 3, depth: 4 }, [0, 0x01, 0, 0x10], { PLTE }, [RED, BLUE, BLUE, RED]],
  ["a palette with alpha", { colorType: 3, depth: 2 }, [0, 0x10, 0, 0x40], { PLTE, tRNS: [0] }, [WHITE, BLUE, BLUE, WHITE]],
  ["grey with alpha", { colorType: 4 }, [1, 0, 255, 0, 1, 4, 0, 0, 9, 255], {}, [BLACK, WHITE, BLACK, [9, 9, 9]]],
  ["a transparent colour", { colorType: 2 }, [0, ...RED, ...BLUE, 3, 129, 0, 255, 255, 0, 1], { tRNS: [0, 255, 0, 0, 0, 0] }, [WHITE, BLUE, BLUE, WHITE]],
  ["interlacing", { colorType: 0, depth: 1, interlace: 1 }, [0, 0x80, 0, 0x00, 0, 0x40], {}, [WHITE, BLACK, BLACK, WHITE]],
  ["16 bits", { colorType: 4, depth: 16 }, [0, 9, 9, 255, 255, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 255, 255], {}, [[9, 9, 9], WHITE, [9, 9, 9], BLACK]],
];

const ORIGINALS = KINDS.map(([name, header, rows, more, pixels]) => [
  name,
  pixels,
  pngOf({ width: 2, height: 2, ...header }, rows, more),
]);
const COPIES = await Promise.all(
  ORIGINALS.map(async ([name, pixels, png]) => [
    `${name}, as a print copy`,
    pixels,
    await printCopyOf(png),
  ]),
);

async function imageOf(png) {
  const { pdf, pageWith } = await printedBlocks(
    [attached("shot.png")],
    new Map([["/files/shot.png", png]]),
  );
  return (await extractImages(pdf, pageWith("shot.png")))[0];
}

test.each(COPIES)("a PNG with %s needs no unpacking", async (_, __, png) => {
  expect(storedSamplesOf(png)).toEqual(await pngSamplesOf(png, serverZlib));
});

test.each([...ORIGINALS, ...COPIES])(
  "a PNG with %s shows its colours, on white",
  async (_, pixels, png) => {
    const { data, channels } = await imageOf(png);
    expect(
      pixels.map((_, pixel) => {
        const [red, green, blue, alpha = 255] = data.slice(
          pixel * channels,
          (pixel + 1) * channels,
        );
        return [red, green, blue].map((level) =>
          Math.round(255 - ((255 - level) * alpha) / 255),
        );
      }),
    ).toEqual(pixels);
  },
);

/** One picture's image dictionaries, as the file has them. */
async function dictionariesOf(png) {
  const { pdf } = await printedBlocks(
    [attached("a")],
    new Map([["/files/a", png]]),
  );
  const file = Buffer.from(await pdf.getData()).toString("latin1");
  return file.match(/\/Subtype \/Image.*?stream/gs) ?? [];
}

// Two grey pixels a row, of alpha 255, under each filter: first row, then second.
// prettier-ignore
const OPAQUE = [
  [[0, 7, 255, 7, 255], [1, 7, 255, 0, 0]],
  [[1, 7, 255, 0, 0], [2, 0, 0, 0, 0]],
  [[2, 7, 255, 7, 255], [3, 4, 128, 0, 0]],
  [[3, 7, 255, 4, 128], [4, 0, 0, 0, 0]],
  [[4, 7, 255, 0, 0], [0, 7, 255, 7, 255]],
];

test.each(OPAQUE)(
  "only a PNG that is not opaque has a mask (%#)",
  async (first, second) => {
    const header = { width: 2, height: 2, colorType: 4 };
    const rows = [...first, ...second];
    expect(await dictionariesOf(pngOf(header, rows))).toEqual([
      expect.stringContaining("/DeviceGray"),
    ]);
    const seeThrough = await dictionariesOf(pngOf(header, rows.with(-1, 200)));
    expect(seeThrough).toHaveLength(2);
    expect(seeThrough.join()).toContain("/SMask");
  },
);

test("a screenshot is plain RGB", async () => {
  expect(await dictionariesOf(screenshot(1, 320, 200))).toEqual([
    expect.stringContaining("/ColorSpace /DeviceRGB"),
  ]);
});

test.each([
  ["too few rows", 6, [0, 1, 2, 3, 4]],
  ["too few rows and no alpha", 2, [0, 1, 2, 3]],
  ["an unknown filter", 0, [0, 1, 9, 1]],
])("a PNG with %s is skipped", async (_, colorType, rows) => {
  const png = pngOf({ width: 1, height: 2, colorType }, rows);
  expect(await dictionariesOf(png)).toEqual([]);
  expect(await printCopyOf(png)).toBeNull();
});
