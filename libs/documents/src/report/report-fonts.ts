import pdfmake from "pdfmake";
import type { Style, TDocumentDefinitions } from "pdfmake/interfaces";
import type { Metrics } from "./layout/wrap";

/** Addresses in a browser, and paths in Node. */
export type ReportFonts = Record<
  "normal" | "bold" | "italics" | "bolditalics" | "code",
  string
>;

/** What pdfmake adds to PDFKit's document, and leaves out of its types. */
interface FontProvider {
  provideFont(
    family: string,
    bold?: boolean,
    italics?: boolean,
  ): { font: Font };
}

interface Font {
  unitsPerEm: number;
  hasGlyphForCodePoint(code: number): boolean;
  glyphForCodePoint(code: number): { advanceWidth: number };
}

/** pdfmake's fonts are global, and other documents set their own. */
export function createPdf(
  definition: TDocumentDefinitions,
  fonts: ReportFonts,
) {
  const { code, ...text } = fonts;
  pdfmake.setFonts({
    Text: text,
    Code: { normal: code, bold: code, italics: code, bolditalics: code },
  });
  return pdfmake.createPdf(definition);
}

/** Through an empty document, which spares bundling a second font reader. */
export async function metricsOf(fonts: ReportFonts): Promise<Metrics> {
  const empty: unknown = await createPdf({ content: [] }, fonts).getStream();
  const known = new Map<Font, Map<number, number | undefined>>();

  return ({ font: family = "Text", bold, italics }: Style) => {
    const { font } = (empty as FontProvider).provideFont(family, bold, italics);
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
