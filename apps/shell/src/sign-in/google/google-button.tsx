import Google from "@mui/icons-material/Google";
import Button from "@mui/material/Button";
import { useLocation } from "react-router-dom";
import { useConfig } from "../endpoints";
import { useTexts } from "../texts";
import { beginAttempt } from "./attempt";

/** Nothing, unless the operator has set Google up. */
export function GoogleButton({ referral }: { referral?: string }) {
  const t = useTexts();
  const { pathname, search } = useLocation();
  const clientId = useConfig().data?.google_client_id;
  if (!clientId) return null;

  const start = { from: { pathname, search }, referral };
  return (
    <Button
      variant="outlined"
      size="large"
      startIcon={<Google />}
      onClick={() => location.assign(beginAttempt(clientId, start))}
    >
      {t("google")}
    </Button>
  );
}
