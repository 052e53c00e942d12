import { ASSESSMENT_TYPES, BOUNTY_TYPES } from "@ronda/domain";
import { Page } from "@ronda/ui";
import { ProgramTable } from "@ronda/views";
import { useTexts } from "./texts";

const FAMILIES = { bounty: BOUNTY_TYPES, assessment: ASSESSMENT_TYPES };

export function BountyProgramsPage() {
  return <ProgramsPage family="bounty" />;
}

export function AssessmentProgramsPage() {
  return <ProgramsPage family="assessment" />;
}

function ProgramsPage({ family }: { family: keyof typeof FAMILIES }) {
  const t = useTexts();

  return (
    <Page title={t(family)} subtitle={t(`${family}Subtitle`)}>
      <ProgramTable
        types={FAMILIES[family]}
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Page>
  );
}
