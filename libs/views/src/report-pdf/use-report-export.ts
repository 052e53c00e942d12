import { callApi, isApiError } from "@ronda/api-client";
import { pentestReport, type RequestOf } from "@ronda/contract";
import {
  makeReportPdf,
  ReportTooLarge,
  type ReportProgress,
} from "@ronda/documents";
import { toast } from "@ronda/notifications";
import { useEffect, useRef, useState } from "react";
import { useTexts } from "../documents/texts";
import { saveFile } from "../settings/save-file";

export type Progress =
  ReportProgress | { stage: "reading"; percent?: undefined };

/** Makes and saves a report. The work ends with the component that asked for it. */
export function useReportExport(onSaved: () => void) {
  const t = useTexts();
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function save(
    request: RequestOf<typeof pentestReport>,
    fileName: string,
  ) {
    const { signal } = (running.current = new AbortController());
    setProgress({ stage: "reading" });
    try {
      const order = callApi(pentestReport, request, { signal }).then(
        (answer) => ({ ...answer, isExcerpt: !!request.query?.finding }),
      );
      const pdf = await makeReportPdf(order, {
        signal,
        onProgress: setProgress,
      });
      saveFile(fileName, "application/pdf", pdf);
      onSaved();
    } catch (error) {
      if (signal.aborted) return;
      const isExplained = isApiError(error) || error instanceof ReportTooLarge;
      toast.error(isExplained ? error.message : t("failed"));
      setProgress(undefined);
    }
  }

  return { progress, save };
}
