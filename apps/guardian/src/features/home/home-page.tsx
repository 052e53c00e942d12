import Button from "@mui/material/Button";
import { FINDING_STATUSES, WALLET_PATH } from "@ronda/domain";
import { Money, Page, Stat, Stats, WithAside } from "@ronda/ui";
import { FindingsSection, RankCard, useWalletIncome } from "@ronda/views";
import { Link } from "react-router-dom";
import { useWork } from "./endpoints";
import { FINDING_LINKS, PROGRAMS_PATH, SUBMISSIONS_PATH } from "./links";
import { NextSteps } from "./next-steps";
import { Assignments, Invitations, ProgramNews } from "./program-sections";
import { useTexts } from "./texts";
import { WaitingSection } from "./waiting-section";

const EARNINGS = ["balance", "owed", "earned"] as const;
const SUBMITTED = FINDING_STATUSES.filter((status) => status !== "draft");

export function HomePage() {
  const t = useTexts();
  const income = useWalletIncome();

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        <Button component={Link} to={PROGRAMS_PATH} variant="contained">
          {t("findProgram")}
        </Button>
      }
    >
      <NextSteps />
      <Stats>
        {EARNINGS.map((figure) => (
          <Stat
            key={figure}
            label={t(figure)}
            hint={t(`${figure}Hint`)}
            to={WALLET_PATH}
            query={income}
            value={(data) => <Money amount={data[`total_${figure}`]} />}
          />
        ))}
        <Stat
          label={t("open")}
          hint={t("openHint")}
          to={FINDING_LINKS.open}
          query={useWork()}
          value={({ findings }) => findings.open.count}
        />
      </Stats>
      <WaitingSection />
      <WithAside
        aside={
          <>
            <RankCard
              actions={
                <Button
                  component={Link}
                  to="/dg/leaderboard"
                  size="small"
                  sx={{ my: -0.625, mr: -1 }}
                >
                  {t("leaderboard")}
                </Button>
              }
            />
            <Invitations />
            <ProgramNews />
          </>
        }
      >
        <Assignments />
        <FindingsSection
          title={t("recent")}
          filters={{ status: SUBMITTED }}
          sort="-submitted_at"
          to={SUBMISSIONS_PATH}
          empty={{ title: t("noFindings"), description: t("noFindingsHint") }}
        />
      </WithAside>
    </Page>
  );
}
