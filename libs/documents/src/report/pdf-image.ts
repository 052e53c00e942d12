type Document = PDFKit.PDFDocument;

/** Compressed pixels, in a form that a PDF reader unpacks by itself. */
export interface Samples {
  coding: "jpeg" | "scanlines";
  depth: number;
  /** 1 is grey, or an index into the palette; 3 is RGB; 4 is CMYK. */
  channels: number;
  parts: Uint8Array[];
  palette?: Uint8Array;
  /** How opaque each pixel is. */
  mask?: Samples;
}

const COLOR_SPACES: Record<number, string> = {
  1: "DeviceGray",
  3: "DeviceRGB",
  4: "DeviceCMYK",
};

/** Adobe's programs, which make nearly all CMYK JPEGs, store them inverted. */
const INVERTED = [1, 0, 1, 0, 1, 0, 1, 0];

/**
 * An image as PDFKit draws it. Its own classes read each file again, and end
 * the whole document over a corrupt PNG or over some valid JPEGs.
 */
export class PdfImage {
  private static count = 0;
  readonly label = `Picture${++PdfImage.count}`;
  obj?: PDFKit.PDFKitReference;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly orientation: number,
    private readonly samples: Samples,
  ) {}

  embed(document: Document): void {
    this.obj ??= this.stored(this.samples, document);
  }

  private stored(samples: Samples, document: Document): PDFKit.PDFKitReference {
    const { depth, channels, parts, mask } = samples;
    const image = document.ref({
      Type: "XObject",
      Subtype: "Image",
      Width: this.width,
      Height: this.height,
      BitsPerComponent: depth,
      ColorSpace: colorSpaceOf(samples, document),
      ...filterOf(samples, this.width),
      ...(channels === 4 && { Decode: INVERTED }),
      ...(mask && { SMask: this.stored(mask, document) }),
    });
    parts.forEach((part) => image.write(part));
    image.end(undefined);
    return image;
  }
}

function filterOf({ coding, channels, depth }: Samples, width: number) {
  if (coding === "jpeg") return { Filter: "DCTDecode" };
  return {
    Filter: "FlateDecode",
    DecodeParms: {
      Predictor: 15,
      Colors: channels,
      BitsPerComponent: depth,
      Columns: width,
    },
  };
}

function colorSpaceOf({ channels, palette }: Samples, document: Document) {
  if (!palette) return COLOR_SPACES[channels];
  const colors = document.ref({});
  colors.end(palette);
  return ["Indexed", "DeviceRGB", Math.floor(palette.length / 3) - 1, colors];
}
