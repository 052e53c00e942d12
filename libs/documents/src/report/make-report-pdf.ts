import type { PentestReport } from "@ronda/contract";
import { runWorker, type Watch } from "../run-worker";
import { ReportTooLarge } from "./limits";

export interface ReportOrder {
  report: PentestReport;
  /** A signed URL for each picture, by its url. */
  pictures: Record<string, string>;
  /** The urls whose signed URL gives a print copy. */
  print_copies: string[];
  /** The findings' pages alone. */
  isExcerpt: boolean;
}

export interface ReportProgress {
  stage: "pictures" | "layout" | "pages";
  /** Of this stage. pdfmake tells nothing while it lays pages out. */
  percent?: number;
}

type Answer = Uint8Array<ArrayBuffer> | { isTooLarge: true };

export async function makeReportPdf(
  order: Promise<ReportOrder>,
  watch: Watch<ReportProgress>,
): Promise<BlobPart> {
  const { answer, failure } = await runWorker<Answer, ReportProgress>(
    "pdf-writer",
    order,
    watch,
  );
  if (failure) throw new Error(`The PDF writer failed: ${failure}`);
  if ("isTooLarge" in answer)
    throw new ReportTooLarge((await order).report.language);
  return answer;
}
