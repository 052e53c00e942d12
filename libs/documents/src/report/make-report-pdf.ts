import type { PentestReport } from "@ronda/contract";
import { runWorker, type Watch } from "../run-worker";

export interface ReportOrder {
  report: PentestReport;
  /** A signed URL for each picture, by its url. */
  pictures: Record<string, string>;
  /** The findings' pages alone. */
  isExcerpt: boolean;
}

export interface ReportProgress {
  stage: "pictures" | "layout" | "pages";
  /** Of this stage. pdfmake tells nothing while it lays pages out. */
  percent?: number;
}

export async function makeReportPdf(
  order: ReportOrder,
  watch: Watch<ReportProgress>,
): Promise<BlobPart> {
  const { answer, failure } = await runWorker<BlobPart, ReportProgress>(
    "pdf-writer",
    order,
    watch,
  );
  if (failure) throw new Error(`The PDF writer failed: ${failure}`);
  return answer;
}
