import type { Program } from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import { Fact, Facts, Money, Section, useFormatNumber } from "@ronda/ui";
import { RewardsCard } from "./rewards-card";
import { ScheduleCard } from "./schedule-card";
import { useTexts } from "./texts";

/** The cards beside a program's tabs. */
export function ProgramFigures({ program }: { program: Program }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const { summary, budget } = program;

  return (
    <>
      {isAssessment(program.type) ? (
        <ScheduleCard program={program} />
      ) : (
        <RewardsCard program={program} />
      )}
      <Section title={t("programSummary")}>
        <Facts>
          <Fact label={t("received")}>
            {formatNumber(summary.total_report)}
          </Fact>
          <Fact label={t("resolved")}>
            {formatNumber(summary.total_report_success)}
          </Fact>
          <Fact label={t("triagedBy")}>{t(program.triage_by)}</Fact>
        </Facts>
      </Section>
      {budget && (
        <Section title={t("budget")}>
          <Facts>
            <Fact label={t("available")}>
              <Money amount={budget.available} />
            </Fact>
            <Fact label={t("owed")}>
              <Money amount={budget.owed} />
            </Fact>
          </Facts>
        </Section>
      )}
    </>
  );
}
