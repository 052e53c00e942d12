import pdfmake from "pdfmake";
import type { TDocumentDefinitions } from "pdfmake/interfaces";
import type { Metrics } from "./layout/wrap";
import { PngImage } from "./png/png-image";
import type { PrintablePicture } from "./printable-picture";

/** Addresses in a browser, and paths in Node. */
export type ReportFonts = Record<
  "normal" | "bold" | "italics" | "bolditalics" | "code",
  string
>;

export type Images = Record<string, PrintablePicture["image"]>;

/** pdfmake's subclass of PDFKit's document, which it neither exports nor types. */
interface Document {
  provideFont(
    family: string,
    bold?: boolean,
    italics?: boolean,
  ): { font: Font };
  openImage(source: unknown): unknown;
}

interface Font {
  unitsPerEm: number;
  hasGlyphForCodePoint(code: number): boolean;
  glyphForCodePoint(code: number): { advanceWidth: number };
}

/** All that a report needs of pdfmake beyond its documented interface is here. */
export async function openEngine(fonts: ReportFonts) {
  const { code, ...text } = fonts;

  function createPdf(definition: TDocumentDefinitions) {
    // They are global, and other documents set their own.
    pdfmake.setFonts({
      Text: text,
      Code: { normal: code, bold: code, italics: code, bolditalics: code },
    });
    return pdfmake.createPdf(definition);
  }

  const empty: unknown = await createPdf({ content: [] }).getStream();
  acceptPngImages(empty as Document);

  return {
    metrics: metricsOf(empty as Document),
    write(
      layout: TDocumentDefinitions,
      images: Images,
      onDrawn?: (share: number) => void,
    ) {
      pdfmake.setProgressCallback((share) => onDrawn?.(share));
      return createPdf(Object.assign(layout, { images })).getBuffer();
    },
  };
}

/** PDFKit draws a ready image object, but pdfmake first asks it to open one. */
function acceptPngImages(document: Document): void {
  const subclass: Document = Object.getPrototypeOf(document);
  const { openImage }: Document = Object.getPrototypeOf(subclass);
  subclass.openImage = function (source) {
    return source instanceof PngImage ? source : openImage.call(this, source);
  };
}

function metricsOf(document: Document): Metrics {
  const known = new Map<Font, Map<number, number | undefined>>();

  return ({ font: family = "Text", bold, italics }) => {
    const { font } = document.provideFont(family, bold, italics);
    const widths = known.get(font) ?? new Map<number, number | undefined>();
    known.set(font, widths);
    return (code) => {
      if (!widths.has(code)) widths.set(code, advanceOf(font, code));
      return widths.get(code);
    };
  };
}

function advanceOf(font: Font, code: number): number | undefined {
  if (!font.hasGlyphForCodePoint(code)) return undefined;
  return font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm;
}
