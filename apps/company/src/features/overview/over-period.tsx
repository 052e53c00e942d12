import Skeleton from "@mui/material/Skeleton";
import { useCan } from "@ronda/auth";
import { countDays, QueryState, SideBySide, type DayRange } from "@ronda/ui";
import { useTrends } from "./endpoints";
import { FindingTrend } from "./finding-trend";
import { findingsPath, vulnerabilitiesPath } from "./paths";
import { PeriodHeading } from "./period-heading";
import { RiskiestAssets } from "./riskiest-assets";
import { Spend } from "./spend";
import { useTexts } from "./texts";
import { TimeToFix } from "./time-to-fix";
import { usePeriod } from "./use-period";

/** `hasRisks`: the member reads findings or vulnerabilities. */
export function OverPeriod({ hasRisks }: { hasRisks: boolean }) {
  const t = useTexts();
  const can = useCan();
  const period = usePeriod();
  const showsAssets = hasRisks && can("program:read");

  return (
    <>
      <PeriodHeading title={t(hasRisks ? "safer" : "money")} {...period} />
      {hasRisks && <Trends range={period.range} />}
      {(showsAssets || can("wallet:read")) && (
        <SideBySide from="lg">
          {showsAssets && <RiskiestAssets />}
          {can("wallet:read") && <Spend range={period.range} />}
        </SideBySide>
      )}
    </>
  );
}

function Trends({ range }: { range: DayRange }) {
  const t = useTexts();
  const query = useTrends({
    query: {
      last_day: range.to,
      days: countDays(range),
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
  });

  return (
    <QueryState
      query={query}
      skeleton={<Skeleton variant="rounded" height={620} />}
    >
      {({ findings, vulnerabilities }) => (
        <>
          {findings && <FindingTrend {...findings} />}
          <SideBySide>
            {findings && (
              <TimeToFix
                title={t("fixFindings")}
                description={t("fixFindingsHint")}
                times={findings.fixed}
                pathOf={findingsPath}
              />
            )}
            {vulnerabilities && (
              <TimeToFix
                title={t("fixScans")}
                description={t("fixScansHint")}
                times={vulnerabilities.fixed}
                pathOf={vulnerabilitiesPath}
              />
            )}
          </SideBySide>
        </>
      )}
    </QueryState>
  );
}
