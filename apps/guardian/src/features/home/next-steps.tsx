import { GUARDIAN_STEPS, settingsPath, WALLET_PATH } from "@ronda/domain";
import { StepList } from "@ronda/views";
import { useWork } from "./endpoints";
import { PROGRAMS_PATH } from "./links";
import { useStepTexts } from "./step-texts";

const PAGES = {
  finding: PROGRAMS_PATH,
  identity: settingsPath("guardian", "identity"),
  bank_account: `${WALLET_PATH}/add-bank-account`,
};

export function NextSteps() {
  const t = useStepTexts();
  const { data } = useWork();

  return (
    data && (
      <StepList
        title={t("title")}
        steps={GUARDIAN_STEPS.map((name) => ({
          title: t(name),
          why: t(`${name}.why`),
          isDone: data.steps[name],
          link: { to: PAGES[name], label: t(`${name}.go`) },
        }))}
      />
    )
  );
}
