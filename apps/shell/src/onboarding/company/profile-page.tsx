import { useUser } from "@ronda/auth";
import { Page } from "@ronda/ui";
import { CompanyProfileForm } from "@ronda/views";
import { useNavigate } from "react-router-dom";
import { StepFrame } from "../step-frame";
import { STEP_PATHS } from "../steps";
import { useTexts } from "./texts";

export function CompanyProfilePage() {
  const t = useTexts();
  const { company } = useUser();
  const navigate = useNavigate();

  return (
    <StepFrame step="company">
      <Page title={t("profileTitle")} subtitle={t("profileText")}>
        {company && (
          <CompanyProfileForm
            companyId={company._id}
            submitLabel={t("continue")}
            onSaved={() => navigate(STEP_PATHS.program)}
          />
        )}
      </Page>
    </StepFrame>
  );
}
