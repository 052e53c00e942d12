import Alert from "@mui/material/Alert";
import { isPublished } from "@ronda/domain";
import { StatusNotice } from "../programs/managing/status-notice";
import type { Editing } from "./use-editing";
import { useWording } from "./use-wording";

export function EditorNotices({ editing }: { editing: Editing }) {
  const { program, type } = editing;
  const t = useWording(type);
  if (!program) return null;

  if (program.stage === "quoted") {
    return (
      <Alert severity="warning" role="note">
        {t("withdrawsQuote")}
      </Alert>
    );
  }
  if (isPublished(program.status)) {
    return (
      <Alert severity="info" role="note">
        {t("isLive")}
      </Alert>
    );
  }
  return program.status_reason && <StatusNotice program={program} />;
}
