import { extractImages } from "unpdf";
import { pngOf } from "../../../test/pictures";
import { printedBlocks } from "../../../test/report-pdf";
import { attached } from "../../../test/reports";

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

const { pdf, pageWith } = await printedBlocks(
  KINDS.map(([name]) => attached(name)),
  new Map(
    KINDS.map(([name, header, rows, more]) => [
      `/files/${name}`,
      pngOf({ width: 2, height: 2, ...header }, rows, more),
    ]),
  ),
);
const images = await extractImages(pdf, pageWith("interlacing"));

test.each(KINDS.map((kind, at) => [kind[0], kind[4], at]))(
  "a PNG with %s shows its colours, on white",
  (_, pixels, at) => {
    const { data, channels } = images[at];
    expect(
      pixels.map((_, pixel) => [
        ...data.slice(pixel * channels, pixel * channels + 3),
      ]),
    ).toEqual(pixels);
  },
);
