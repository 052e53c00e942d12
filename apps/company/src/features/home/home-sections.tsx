import Check from "@mui/icons-material/CheckRounded";
import { ASSESSMENT_TYPES, BOUNTY_TYPES } from "@ronda/domain";
import { listPath, Section, WithAside } from "@ronda/ui";
import {
  FindingsSection,
  OpenFindings,
  ProgramCount,
  ProgramsSection,
} from "@ronda/views";
import { ASSESSMENTS, BOUNTY, DECISIONS, FINDINGS } from "./lists";
import { useTexts } from "./texts";

interface HomeSectionsProps {
  findings: boolean;
  programs: boolean;
}

export function HomeSections({ findings, programs }: HomeSectionsProps) {
  const t = useTexts();

  return (
    <WithAside
      aside={
        <>
          {findings && <OpenFindings path={FINDINGS} />}
          {programs && (
            <Section title={t("programs")}>
              <ProgramCount
                label={t("bounty")}
                path={BOUNTY}
                filters={{ type: BOUNTY_TYPES }}
              />
              <ProgramCount
                label={t("assessment")}
                path={ASSESSMENTS}
                filters={{ type: ASSESSMENT_TYPES }}
              />
            </Section>
          )}
        </>
      }
    >
      {findings && (
        <FindingsSection
          title={t("decisions")}
          description={t("decisionsOrder")}
          filters={DECISIONS}
          sort="-cvss_score"
          to={listPath(FINDINGS, DECISIONS)}
          empty={{ title: t("noDecisions"), icon: <Check />, tone: "success" }}
        />
      )}
      {programs && (
        <ProgramsSection
          title={t("paying")}
          path={BOUNTY}
          empty={{ title: t("nonePaying") }}
        />
      )}
    </WithAside>
  );
}
