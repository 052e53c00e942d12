import { callApi } from "@ronda/api-client";
import { beginTwoFactor, type ResponseOf } from "@ronda/contract";
import { CurrentPasswordField, useConfirmedForm } from "../settings/confirming";
import { StepForm } from "./step-form";
import { useTexts } from "./texts";

export type Enrolment = ResponseOf<typeof beginTwoFactor>;

interface BeginStepProps {
  onBegun: (enrolment: Enrolment) => void;
  onCancel?: () => void;
}

export function BeginStep({ onBegun, onCancel }: BeginStepProps) {
  const t = useTexts();

  return (
    <StepForm
      form={useConfirmedForm(beginTwoFactor.body)}
      instruction={t("intro")}
      submitLabel={t("continue")}
      onSubmit={(body) => callApi(beginTwoFactor, { body }).then(onBegun)}
      onCancel={onCancel}
    >
      <CurrentPasswordField />
    </StepForm>
  );
}
