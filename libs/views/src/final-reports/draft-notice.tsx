import Alert from "@mui/material/Alert";
import { useUser } from "@ronda/auth";
import { isAdmin } from "@ronda/domain";
import { useTexts } from "./texts";

/** For an export's dialog. Anyone else's export has the published summary. */
export function DraftNotice() {
  const t = useTexts();
  if (!isAdmin(useUser().role)) return null;

  return (
    <Alert severity="info" role="note">
      {t("exportsDraft")}
    </Alert>
  );
}
