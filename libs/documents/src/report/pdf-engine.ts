import pdfmake from "pdfmake";
import type { TDocumentDefinitions } from "pdfmake/interfaces";
import { metricsOf, skipShaping, type Font } from "./font-metrics";
import { PdfImage } from "./pdf-image";

/** Addresses in a browser, and paths in Node. */
export type ReportFonts = Record<
  "normal" | "bold" | "italics" | "bolditalics" | "code",
  string
>;

export type Images = Record<string, PdfImage>;

/** pdfmake's subclass of PDFKit's document, which it neither exports nor types. */
interface Document {
  provideFont(
    family: string,
    bold?: boolean,
    italics?: boolean,
  ): { font: Font };
  openImage(source: unknown): unknown;
}

/** The fonts are measured through an empty document, which spares a second font reader. */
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
  extend(Object.getPrototypeOf(empty));

  return {
    metrics: metricsOf(
      (...face) => (empty as Document).provideFont(...face).font,
    ),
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

const extended = new WeakSet<Document>();

/** Done once. It changes only `PdfImage`s and the families `Text` and `Code`. */
function extend(subclass: Document): void {
  if (extended.has(subclass)) return;
  extended.add(subclass);
  const { openImage, provideFont } = subclass;
  const seen = new WeakSet<Font>();

  // PDFKit draws a ready image object, but pdfmake first asks it to open one.
  subclass.openImage = function (source) {
    return source instanceof PdfImage ? source : openImage.call(this, source);
  };
  subclass.provideFont = function (family, bold, italics) {
    const provided = provideFont.call(this, family, bold, italics);
    const isOurs = family === "Text" || family === "Code";
    if (isOurs && !seen.has(provided.font)) {
      seen.add(provided.font);
      skipShaping(provided.font);
    }
    return provided;
  };
}
