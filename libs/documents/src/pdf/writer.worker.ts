import bold from "pdfmake/fonts/Roboto/Roboto-Medium.ttf";
import normal from "pdfmake/fonts/Roboto/Roboto-Regular.ttf";
import { ReportTooLarge } from "../report/limits";
import type { ReportOrder } from "../report/make-report-pdf";
import { writeReport } from "../report/pdf-in-worker";
import type { Paper } from "./paper";
import { renderPdf } from "./render-pdf";

addEventListener("message", ({ data }: MessageEvent<Paper | ReportOrder>) => {
  const writing =
    "report" in data
      ? writeReport(data, (progress) => postMessage({ progress }))
      : renderPdf(data, { normal, bold });
  // The page hears of a reported error, but not of a rejected promise.
  writing.then(
    (pdf) => postMessage(pdf, { transfer: [pdf.buffer] }),
    (error) =>
      error instanceof ReportTooLarge
        ? postMessage({ isTooLarge: true })
        : reportError(error),
  );
});
