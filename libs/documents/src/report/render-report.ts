import type { PentestReport } from "@ronda/contract";
import pdfmake from "pdfmake";
import type { TDocumentDefinitions } from "pdfmake/interfaces";
import { textsIn } from "../pdf/paper";
import { reportLayout } from "./layout/report-layout";
import type { Edition, Figure } from "./layout/sheet";
import { typesetter } from "./layout/typesetter";
import type { PrintablePicture } from "./printable-picture";
import { createPdf, metricsOf, type ReportFonts } from "./report-fonts";
import { REPORT_TEXTS } from "./texts";

interface Rendering extends Edition {
  report: PentestReport;
  /** By url. */
  pictures: Map<string, PrintablePicture>;
  fonts: ReportFonts;
  /** How much has been drawn, from 0 to 1, once the pages are laid out. */
  onDrawn?: (share: number) => void;
}

export async function renderReport(rendering: Rendering): Promise<Uint8Array> {
  const { report, pictures, fonts, onDrawn, ...edition } = rendering;
  const figures = new Map<string, Figure>();
  const images: Record<string, unknown> = {};
  for (const [url, { bytes, width, height }] of pictures) {
    // pdfmake takes a name that starts like this for neither a path nor an address.
    const name = `data:picture-${figures.size}`;
    figures.set(url, { name, width, height });
    images[name] = bytes;
  }

  const layout = reportLayout({
    ...edition,
    ...typesetter(await metricsOf(fonts)),
    report,
    t: textsIn(report.language, REPORT_TEXTS),
    figures,
    entries: [],
  });
  pdfmake.setProgressCallback((share) => onDrawn?.(share));
  // pdfmake accepts an image as bytes, though its types do not say so.
  const definition = { ...layout, images } as TDocumentDefinitions;
  return createPdf(definition, fonts).getBuffer();
}
