import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import { BILLING_PATH, formatRupiah } from "@ronda/domain";
import { useFunds, useOwnCompanyId } from "@ronda/views";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export function OwedNotice() {
  const t = useTexts();
  const query = useFunds({ params: { id: useOwnCompanyId() } });
  const owed = query.currentData?.funds.owed;
  if (!owed) return null;

  return (
    <Alert
      severity="warning"
      action={
        <Button
          component={Link}
          to={BILLING_PATH}
          size="small"
          variant="outlined"
          sx={{ whiteSpace: "nowrap" }}
        >
          {t("toBilling")}
        </Button>
      }
    >
      {t("owedNotice", { amount: formatRupiah(owed) })}
    </Alert>
  );
}
