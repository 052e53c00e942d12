import Lock from "@mui/icons-material/LockOutlined";
import Card from "@mui/material/Card";
import { useCan, useUser } from "@ronda/auth";
import type { Permission } from "@ronda/domain";
import { EmptyState, Page, QueryState } from "@ronda/ui";
import { ProgramsSection } from "@ronda/views";
import { BreachClocks } from "./breach-clocks";
import { useToday } from "./endpoints";
import { NextSteps } from "./next-steps";
import { OnboardingOffer } from "./onboarding-offer";
import { OverPeriod } from "./over-period";
import { OwedNotice } from "./owed-notice";
import { useTexts } from "./texts";
import { Waiting } from "./waiting";

const PARTS: Permission[] = [
  "finding:read",
  "program:read",
  "scan:read",
  "incident:read",
  "wallet:read",
];

/** Every member lands here, so each part shows only to a role that may read it. */
export function OverviewPage() {
  const t = useTexts();
  const can = useCan();
  const { onboard } = useUser().state;
  const query = useToday();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      {can("wallet:read") && <OwedNotice />}
      <QueryState query={query}>
        {(today) => {
          const { findings, vulnerabilities, deadlines, steps } = today;
          const readsRisks = !!(findings ?? vulnerabilities);
          const isNew = readsRisks && steps !== null;
          return (
            <>
              {!onboard.is_completed && !isNew && <OnboardingOffer />}
              {deadlines && (deadlines.length > 0 || !readsRisks) && (
                <BreachClocks deadlines={deadlines} />
              )}
              {isNew && <NextSteps steps={steps} />}
              {!steps && <Waiting query={query} today={today} />}
              {!isNew && (readsRisks || can("wallet:read")) && (
                <OverPeriod hasRisks={readsRisks} />
              )}
              {!readsRisks && can("program:read") && (
                <ProgramsSection
                  title={t("paying")}
                  path="/dc/bounty/program"
                  empty={{ title: t("nonePaying") }}
                />
              )}
            </>
          );
        }}
      </QueryState>
      {!PARTS.some(can) && (
        <Card>
          <EmptyState
            icon={<Lock />}
            title={t("narrow")}
            description={t("narrowHint")}
          />
        </Card>
      )}
    </Page>
  );
}
