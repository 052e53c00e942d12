import type { Program } from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import {
  Fact,
  Facts,
  Money,
  Section,
  useFormatNumber,
  WithAside,
} from "@ronda/ui";
import type { ComponentProps } from "react";
import { ProgressCard } from "../../engagements/progress/progress-card";
import { ResponseCard } from "./response-card";
import { RewardsCard } from "./rewards-card";
import { ScheduleCard } from "./schedule-card";
import { useTexts } from "./texts";

interface WithFiguresProps extends Omit<
  ComponentProps<typeof WithAside>,
  "aside"
> {
  program: Program;
  /** Adds the response times, which make a tall card. */
  withTimes?: boolean;
}

/** A tab's content, with the program's cards beside it. */
export function WithFigures({
  program,
  withTimes,
  ...layout
}: WithFiguresProps) {
  if (program.type === "profile") return layout.children;
  return (
    <WithAside
      {...layout}
      aside={<ProgramFigures program={program} withTimes={withTimes} />}
    />
  );
}

function ProgramFigures({
  program,
  withTimes,
}: Pick<WithFiguresProps, "program" | "withTimes">) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const { summary, budget } = program;

  return (
    <>
      {isAssessment(program.type) ? (
        <>
          <ScheduleCard program={program} />
          <ProgressCard program={program} />
        </>
      ) : (
        <>
          <RewardsCard program={program} />
          {withTimes && <ResponseCard program={program} />}
        </>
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
          {program.requires_kyc && (
            <Fact label={t("identityCheck")}>{t("required")}</Fact>
          )}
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
