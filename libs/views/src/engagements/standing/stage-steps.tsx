import type { Program } from "@ronda/contract";
import {
  ENGAGEMENT_STAGE_LABELS,
  usesCredit,
  type EngagementStage,
} from "@ronda/domain";
import { Steps, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

const POSITIONS: Record<EngagementStage, number> = {
  draft: 0,
  awaiting_quote: 1,
  quoted: 1,
  awaiting_approval: 1,
  testing: 2,
  completed: 3,
  cancelled: 3,
};

export function StageSteps({ program: { stage, type } }: { program: Program }) {
  const t = useTexts();
  const language = useLanguage();
  const names = [
    ENGAGEMENT_STAGE_LABELS.draft[language],
    t(usesCredit(type) ? "stepApproval" : "stepQuote"),
    t(type === "profile" ? "stepMapping" : "stepTesting"),
    ENGAGEMENT_STAGE_LABELS[stage === "cancelled" ? stage : "completed"][
      language
    ],
  ];

  return (
    <Steps
      label={t("steps")}
      steps={names.map((name) => ({ name }))}
      position={POSITIONS[stage ?? "draft"]}
    />
  );
}
