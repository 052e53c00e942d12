import type { Finding } from "@ronda/contract";
import { findingPath, reportPath } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { QueryPage } from "@ronda/ui";
import { useState } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { DraftLoader } from "./draft-loader";
import { useProgram } from "./endpoints";
import { AFTER_SAVING } from "./leave-guard";
import { ReportScreen } from "./report-screen";
import { useTexts } from "./texts";

export function ReportPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const { id = "", report_id: draftId } = useParams();
  const query = useProgram({ params: { id } });
  /** A draft that this page made is already in the form, so is not loaded. */
  const [madeHere, setMadeHere] = useState<string>();

  function onSaved(finding: Finding) {
    const options = { replace: true, state: AFTER_SAVING };
    if (finding.status !== "draft") {
      toast.success(t("submitted"));
      void navigate(findingPath("guardian", finding._id), options);
      return;
    }
    toast.success(t("draftSaved"));
    if (draftId) return;
    setMadeHere(finding._id);
    void navigate(reportPath(id, finding._id), {
      ...options,
      preventScrollReset: true,
    });
  }

  return (
    <QueryPage query={query} title={t("submitReport")}>
      {({ bugbountyprogram: program }) => {
        const props = { program, draftId, onSaved };
        return draftId && draftId !== madeHere ? (
          <DraftLoader key={draftId} id={draftId} programId={id}>
            {(draft) => <ReportScreen {...props} draft={draft} />}
          </DraftLoader>
        ) : (
          <ReportScreen key={id} {...props} />
        );
      }}
    </QueryPage>
  );
}
