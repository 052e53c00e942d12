import Card from "@mui/material/Card";
import { useUser } from "@ronda/auth";
import type { CompanyStep } from "@ronda/contract";
import {
  ASSETS_PATH,
  BILLING_PATH,
  DISCLOSURE_WIZARD_PATH,
  ORGANIZATION_PATH,
  PROJECTS_PATH,
  RESPONSE_SETTINGS_PATH,
} from "@ronda/domain";
import { EmptyState } from "@ronda/ui";
import { StepList } from "@ronda/views";
import { ONBOARDING_PATH } from "./onboarding-offer";
import { useStepTexts } from "./step-texts";

const PATHS: Record<CompanyStep | "profile", string> = {
  profile: ONBOARDING_PATH,
  program: DISCLOSURE_WIZARD_PATH,
  assets: ASSETS_PATH,
  funds: BILLING_PATH,
  scan: PROJECTS_PATH,
  alerts: RESPONSE_SETTINGS_PATH,
  team: ORGANIZATION_PATH,
};

interface NextStepsProps {
  steps: { name: CompanyStep; is_done: boolean }[];
}

export function NextSteps({ steps }: NextStepsProps) {
  const t = useStepTexts();
  const is_done = useUser().state.onboard.is_completed;

  if (is_done && steps.every((step) => step.is_done))
    return (
      <Card>
        <EmptyState title={t("nothing")} description={t("startHint")} />
      </Card>
    );

  return (
    <StepList
      title={t("start")}
      hint={t("startHint")}
      steps={[{ name: "profile" as const, is_done }, ...steps].map((step) => ({
        title: t(`${step.name}Step`),
        why: t(`${step.name}Hint`),
        link: { to: PATHS[step.name], label: t(`${step.name}Link`) },
        isDone: step.is_done,
      }))}
    />
  );
}
