import { ASSESSMENT_TYPES, BOUNTY_TYPES } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { QueuePage } from "@ronda/views";
import { useTexts } from "./texts";
import { ASSESSMENT_TITLE, TITLE } from "./title";

const BOUNTIES = { program_type: [...BOUNTY_TYPES] };
const ASSESSMENTS = { program_type: [...ASSESSMENT_TYPES] };

export function SubmissionsPage() {
  const t = useTexts();

  return (
    <QueuePage
      title={TITLE[useLanguage()]}
      subtitle={t("bounties")}
      within={BOUNTIES}
    />
  );
}

export function AssessmentSubmissionsPage() {
  const t = useTexts();

  return (
    <QueuePage
      title={ASSESSMENT_TITLE[useLanguage()]}
      subtitle={t("assessments")}
      within={ASSESSMENTS}
    />
  );
}
