import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Link from "@mui/material/Link";
import { Link as RouterLink } from "react-router-dom";
import { useMoneySettings } from "./endpoints";
import { MONEY_SETTINGS_PATH } from "./paths";
import { useTexts } from "./texts";

/** Says why no invoice comes in, until one can say whom to pay. */
export function BillingNotice() {
  const t = useTexts();
  const setting = useMoneySettings().data?.setting;
  if (!setting || (setting.legal_name && setting.transfer_instructions))
    return null;

  return (
    <Alert severity="warning" role="note">
      <AlertTitle>{t("noBilling")}</AlertTitle>
      {t("noBillingHint")}{" "}
      {setting.allowed_actions.includes("edit") ? (
        <Link
          component={RouterLink}
          to={MONEY_SETTINGS_PATH}
          color="inherit"
          underline="always"
        >
          {t("setUpBilling")}
        </Link>
      ) : (
        t("askForBilling")
      )}
    </Alert>
  );
}
