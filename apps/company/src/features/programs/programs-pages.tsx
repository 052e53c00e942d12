import Button from "@mui/material/Button";
import { useCan } from "@ronda/auth";
import {
  ASSESSMENT_TYPES,
  BOUNTY_TYPES,
  DISCLOSURE_WIZARD_PATH,
} from "@ronda/domain";
import { Page } from "@ronda/ui";
import {
  CreditCard,
  NewAssessmentButton,
  NewProgramButton,
  ProgramTable,
  useOwnCompanyId,
} from "@ronda/views";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export function BountyProgramsPage() {
  const t = useTexts();
  const canManage = useCan()("program:manage");

  return (
    <Page
      title={t("bounty")}
      subtitle={t("bountySubtitle")}
      actions={
        canManage && (
          <>
            <Button
              component={Link}
              to={DISCLOSURE_WIZARD_PATH}
              variant="outlined"
            >
              {t("wizard")}
            </Button>
            <NewProgramButton audience="company" />
          </>
        )
      }
    >
      <ProgramTable
        types={BOUNTY_TYPES}
        empty={{
          title: t("empty"),
          description: t(canManage ? "startHint" : "askManagerHint"),
        }}
      />
    </Page>
  );
}

export function AssessmentProgramsPage() {
  const t = useTexts();
  const canManage = useCan()("program:manage");

  return (
    <Page
      title={t("assessment")}
      subtitle={t("assessmentSubtitle")}
      actions={canManage && <NewAssessmentButton audience="company" />}
    >
      <CreditCard companyId={useOwnCompanyId()} />
      <ProgramTable
        types={ASSESSMENT_TYPES}
        empty={{
          title: t("noAssessments"),
          description: t(canManage ? "startAssessmentHint" : "askManagerHint"),
        }}
      />
    </Page>
  );
}
