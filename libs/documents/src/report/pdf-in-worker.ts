import italics from "pdfmake/fonts/Roboto/Roboto-Italic.ttf";
import bold from "pdfmake/fonts/Roboto/Roboto-Medium.ttf";
import bolditalics from "pdfmake/fonts/Roboto/Roboto-MediumItalic.ttf";
import normal from "pdfmake/fonts/Roboto/Roboto-Regular.ttf";
import code from "source-code-pro/TTF/SourceCodePro-Regular.ttf";
import { MAX_BROWSER_LINES } from "./limits";
import type { ReportOrder, ReportProgress } from "./make-report-pdf";
import { browserZlib } from "./png/zlib-in-browser";
import { printablePicture, type PrintablePicture } from "./printable-picture";
import { renderReport } from "./render-report";

/** The fonts are addresses, fetched only when a report is made. */
const fonts = { normal, bold, italics, bolditalics, code };

/** In percent. Each step redraws the page, on a core that the report could use. */
const STEP = 5;

/** As many as a browser fetches from one host at a time. */
const LANES = 6;

export async function writeReport(
  order: ReportOrder,
  tell: (progress: ReportProgress) => void,
): Promise<Uint8Array> {
  function tellerOf(stage: ReportProgress["stage"]) {
    let told = -1;
    return (share: number) => {
      const percent = Math.floor((share * 100) / STEP) * STEP;
      if (percent > told) tell({ stage, percent });
      told = percent;
    };
  }

  const { report, isExcerpt } = order;
  const pictures = download(order, tellerOf("pictures")).finally(() =>
    tell({ stage: "layout" }),
  );
  const onDrawn = tellerOf("pages");
  return renderReport({
    report,
    pictures,
    fonts,
    isExcerpt,
    onDrawn,
    maxLines: MAX_BROWSER_LINES,
  });
}

/** A picture that cannot be fetched is skipped, as a corrupt one is. */
async function download(
  { pictures: signed, print_copies }: ReportOrder,
  onDone: (share: number) => void,
) {
  const pictures = new Map<string, PrintablePicture | null>();
  const all = Object.entries(signed);
  const copies = new Set(print_copies);
  const waiting = all.values();
  let done = 0;

  async function lane() {
    for (const [url, address] of waiting) {
      const bytes = await fetch(address)
        .then((response) => (response.ok ? response.arrayBuffer() : null))
        .catch(() => null);
      if (bytes)
        pictures.set(
          url,
          await printablePicture(new Uint8Array(bytes), browserZlib, {
            isPrintCopy: copies.has(url),
          }),
        );
      onDone(++done / all.length);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return pictures;
}
