import Check from "@mui/icons-material/CheckRounded";
import Alert from "@mui/material/Alert";
import {
  ASSESSMENT_TYPES,
  BOUNTY_TYPES,
  formatRupiah,
  OPEN_STATUSES,
} from "@ronda/domain";
import { writeFilters } from "@ronda/contract";
import { listPath, Page, Section, Stat, Stats, WithAside } from "@ronda/ui";
import {
  BudgetStat,
  FindingsSection,
  OpenFindings,
  ProgramCount,
  ProgramsSection,
  useBudget,
  useFindingCounts,
  useOpenFindingCounts,
} from "@ronda/views";
import { useTexts } from "./texts";

const FINDINGS = "/dc/dashboard/findings";
const BOUNTY = "/dc/bounty/program";

/** Not one that is back with its reporter for more information. */
const DECISIONS = { status: ["validate"], waiting: ["true"] };

export function HomePage() {
  const t = useTexts();
  const owed = useBudget().data?.owed ?? 0;

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      {owed > 0 && (
        <Alert severity="warning">
          {t("owedNotice", { amount: formatRupiah(owed) })}
        </Alert>
      )}
      <Stats>
        <Stat
          label={t("decisions")}
          hint={t("decisionsHint")}
          to={listPath(FINDINGS, DECISIONS)}
          query={useFindingCounts({ query: { q: writeFilters(DECISIONS) } })}
          value={(counts) => counts.total}
        />
        <Stat
          label={t("open")}
          hint={t("openHint")}
          to={listPath(FINDINGS, { status: OPEN_STATUSES })}
          query={useOpenFindingCounts()}
          value={(counts) => counts.total}
        />
        <BudgetStat figure="available" path={BOUNTY} />
        <BudgetStat figure="paid" path={BOUNTY} />
      </Stats>
      <WithAside
        aside={
          <>
            <OpenFindings path={FINDINGS} />
            <Section title={t("programs")}>
              <ProgramCount
                label={t("bounty")}
                path={BOUNTY}
                filters={{ type: BOUNTY_TYPES }}
              />
              <ProgramCount
                label={t("assessment")}
                path="/dc/assessment/program"
                filters={{ type: ASSESSMENT_TYPES }}
              />
            </Section>
          </>
        }
      >
        <FindingsSection
          title={t("decisions")}
          description={t("decisionsOrder")}
          filters={DECISIONS}
          sort="-cvss_score"
          to={listPath(FINDINGS, DECISIONS)}
          empty={{ title: t("noDecisions"), icon: <Check />, tone: "success" }}
        />
        <ProgramsSection
          title={t("paying")}
          path={BOUNTY}
          empty={{ title: t("nonePaying") }}
        />
      </WithAside>
    </Page>
  );
}
