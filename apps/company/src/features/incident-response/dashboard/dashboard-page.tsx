import { useLiveAlerts } from "@ronda/notifications";
import { Page, QueryState } from "@ronda/ui";
import { EACH_MINUTE, useWork } from "./endpoints";
import { NextSteps } from "./next-steps";
import { PeriodFigures } from "./period-figures";
import { RunningClocks } from "./running-clocks";
import { useTexts } from "./texts";
import { Waiting } from "./waiting";

export function DashboardPage() {
  const t = useTexts();
  useLiveAlerts();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <QueryState query={useWork(undefined, EACH_MINUTE)}>
        {(work) => {
          const hasBegun = work.has_alerts || work.has_incidents;
          return (
            <>
              {hasBegun && <RunningClocks {...work} />}
              {!work.has_alerts && <NextSteps hasSources={work.has_sources} />}
              {hasBegun && <Waiting {...work} />}
              {hasBegun && <PeriodFigures hasAlerts={work.has_alerts} />}
            </>
          );
        }}
      </QueryState>
    </Page>
  );
}
