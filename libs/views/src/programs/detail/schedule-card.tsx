import type { Program } from "@ronda/contract";
import { DateTime, Fact, Facts, NoValue, Section } from "@ronda/ui";
import { useTexts } from "./texts";

export function ScheduleCard({ program }: { program: Program }) {
  const t = useTexts();
  const {
    started_at,
    expired_at,
    duration_in_days: days,
    duration_in_hours: hours,
  } = program;

  return (
    <Section title={t("programDetail")}>
      <Facts>
        <Fact label={t("milestone")}>
          {started_at && <DateTime value={started_at} format="date" />}
          {started_at && expired_at && " – "}
          {expired_at && <DateTime value={expired_at} format="date" />}
          {!started_at && !expired_at && <NoValue />}
        </Fact>
        {program.type !== "cpp" && (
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
