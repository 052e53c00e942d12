import type { Program } from "@ronda/contract";
import { usesCredit } from "@ronda/domain";
import { Fact, Facts, NoValue, Section } from "@ronda/ui";
import { AgreedDay } from "../days";
import { useTexts } from "./texts";

export function ScheduleCard({
  program,
  title,
}: {
  program: Program;
  title?: string;
}) {
  const t = useTexts();
  const {
    started_at,
    expired_at,
    duration_in_days: days,
    duration_in_hours: hours,
  } = program;

  return (
    <Section title={title ?? t("programDetail")}>
      <Facts>
        <Fact label={t("milestone")}>
          {started_at && <AgreedDay value={started_at} />}
          {started_at && expired_at && " – "}
          {expired_at && <AgreedDay value={expired_at} />}
          {!started_at && !expired_at && <NoValue />}
        </Fact>
        {usesCredit(program.type) && (
          <Fact label={t("credit")}>{days ?? <NoValue />}</Fact>
        )}
        <Fact label={t("duration")}>
          {days ? t("days", { count: days }) : <NoValue />}
        </Fact>
        <Fact label={t("hoursPerDay")}>
          {days && hours ? (
            t("hours", { count: Math.round(hours / days) })
          ) : (
            <NoValue />
          )}
        </Fact>
        <Fact label={t("totalHours")}>
          {hours ? t("hours", { count: hours }) : <NoValue />}
        </Fact>
      </Facts>
    </Section>
  );
}
