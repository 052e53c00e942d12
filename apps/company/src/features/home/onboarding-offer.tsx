import Button from "@mui/material/Button";
import { Callout } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export function OnboardingOffer() {
  const t = useTexts();

  return (
    <Callout title={t("onboard")} hint={t("onboardHint")}>
      <Button component={Link} to="/onboard/company" variant="contained">
        {t("resume")}
      </Button>
    </Callout>
  );
}
