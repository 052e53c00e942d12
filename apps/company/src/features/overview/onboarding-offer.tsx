import Button from "@mui/material/Button";
import { Callout } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useStepTexts } from "./step-texts";

export const ONBOARDING_PATH = "/onboard/company";

export function OnboardingOffer() {
  const t = useStepTexts();

  return (
    <Callout title={t("profileStep")} hint={t("profileHint")}>
      <Button component={Link} to={ONBOARDING_PATH} variant="contained">
        {t("profileLink")}
      </Button>
    </Callout>
  );
}
