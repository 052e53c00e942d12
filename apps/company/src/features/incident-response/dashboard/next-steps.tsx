import { useCan } from "@ronda/auth";
import {
  ALERTS_PATH,
  INCIDENTS_PATHS,
  RESPONSE_SETTINGS_PATH,
} from "@ronda/domain";
import { StepList } from "@ronda/views";
import { useTexts } from "./texts";

const STEPS = [
  { name: "source", to: RESPONSE_SETTINGS_PATH },
  { name: "send", to: ALERTS_PATH },
  { name: "incident", to: INCIDENTS_PATHS.company },
] as const;

export function NextSteps({ hasSources }: { hasSources: boolean }) {
  const t = useTexts();
  const maySetUp = useCan()("incident:manage");

  return (
    <StepList
      title={t("start")}
      hint={t(maySetUp || hasSources ? "startHint" : "askToStart")}
      steps={STEPS.map(({ name, to }) => ({
        title: t(`${name}Step`),
        why: t(`${name}Hint`),
        link: { to, label: t(`${name}Link`) },
        isDone: name === "source" && hasSources,
      }))}
    />
  );
}
