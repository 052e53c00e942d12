import type { PentestReport } from "@ronda/contract";
import { textsIn } from "../pdf/paper";
import { reportLayout } from "./layout/report-layout";
import type { Edition, Figure } from "./layout/sheet";
import { typesetter } from "./layout/typesetter";
import { openEngine, type Images, type ReportFonts } from "./pdf-engine";
import type { PrintablePicture } from "./printable-picture";
import { REPORT_TEXTS } from "./texts";

/** By url. One that is missing or corrupt is skipped. */
type Pictures = Map<string, PrintablePicture | null>;

interface Rendering extends Edition {
  report: PentestReport;
  /** The fonts load while these do. */
  pictures: Pictures | Promise<Pictures>;
  fonts: ReportFonts;
  /** Past this, it rejects with `ReportTooLarge`. */
  maxLines?: number;
  /** How much has been drawn, from 0 to 1, once the pages are laid out. */
  onDrawn?: (share: number) => void;
}

export async function renderReport(rendering: Rendering): Promise<Uint8Array> {
  const { report, pictures, fonts, maxLines, onDrawn, ...edition } = rendering;
  const [engine, loaded] = await Promise.all([openEngine(fonts), pictures]);
  const figures = new Map<string, Figure>();
  const images: Images = {};
  for (const [url, picture] of loaded) {
    if (!picture) continue;
    // pdfmake takes a name that starts like this for neither a path nor an address.
    const name = `data:picture-${figures.size}`;
    const { image, ...shape } = picture;
    figures.set(url, { name, ...shape });
    images[name] = image;
  }

  const layout = reportLayout({
    ...edition,
    ...typesetter(engine.metrics, report.language, maxLines),
    report,
    t: textsIn(report.language, REPORT_TEXTS),
    figures,
    entries: [],
  });
  return engine.write(layout, images, onDrawn);
}
