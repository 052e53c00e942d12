import type { PngStream } from "./png-stream";

type Document = PDFKit.PDFDocument;

/** From red, green, blue and alpha to RGB on white: `1 + alpha × (colour − 1)`. */
const ON_WHITE = `{
  4 -1 roll 1 sub 1 index mul 1 add
  4 -1 roll 1 sub 2 index mul 1 add
  4 -1 roll 1 sub 3 index mul 1 add
  4 -1 roll pop
}`;

/**
 * An image as PDFKit draws it. Its own class decodes every PNG with an alpha
 * channel, as most screenshots have: slowly, wrongly below 8 bits, and with an
 * error that cannot be caught if the data is corrupt.
 */
export class PngImage {
  private static count = 0;
  readonly label = `Png${++PngImage.count}`;
  readonly width: number;
  readonly height: number;
  obj?: PDFKit.PDFKitReference;

  constructor(private readonly stream: PngStream) {
    this.width = stream.width;
    this.height = stream.height;
  }

  embed(document: Document): void {
    const { width, height, depth, channels, parts } = this.stream;
    const image = (this.obj = document.ref({
      Type: "XObject",
      Subtype: "Image",
      Width: width,
      Height: height,
      BitsPerComponent: depth,
      ColorSpace: colorSpaceOf(this.stream, document),
      Filter: "FlateDecode",
      DecodeParms: {
        Predictor: 15,
        Colors: channels,
        BitsPerComponent: depth,
        Columns: width,
      },
    }));
    parts.forEach((part) => image.write(part));
    image.end(undefined);
  }
}

/** A PDF's image has no alpha channel, but may have any inks and a rule to mix them. */
function colorSpaceOf({ channels, palette }: PngStream, document: Document) {
  function stored(content: Uint8Array | string, dictionary = {}) {
    const reference = document.ref(dictionary);
    reference.end(content);
    return reference;
  }

  if (palette) {
    const last = Math.floor(palette.length / 3) - 1;
    return ["Indexed", "DeviceRGB", last, stored(palette)];
  }
  if (channels < 4) return channels === 1 ? "DeviceGray" : "DeviceRGB";
  const mix = stored(ON_WHITE, {
    FunctionType: 4,
    Domain: [0, 1, 0, 1, 0, 1, 0, 1],
    Range: [0, 1, 0, 1, 0, 1],
  });
  return ["DeviceN", ["R", "G", "B", "A"], "DeviceRGB", mix];
}
