import { ASSESSMENT_TYPES, BOUNTY_TYPES } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { QueuePage } from "@ronda/views";
import { ASSESSMENT_TITLE, TITLE } from "./title";

const BOUNTIES = { program_type: [...BOUNTY_TYPES] };
const ASSESSMENTS = { program_type: [...ASSESSMENT_TYPES] };

export function SubmissionsPage() {
  return <QueuePage title={TITLE[useLanguage()]} within={BOUNTIES} />;
}

export function AssessmentSubmissionsPage() {
  return (
    <QueuePage title={ASSESSMENT_TITLE[useLanguage()]} within={ASSESSMENTS} />
  );
}
