import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import type { ProfilingSummary } from "@ronda/contract";
import {
  PROFILING_STATUS_LABELS,
  PROFILING_STATUSES,
  profilingReviewPath,
  programPath,
} from "@ronda/domain";
import {
  LinkTabs,
  Page,
  PlainText,
  QueryPage,
  useFormatNumber,
  useLanguage,
} from "@ronda/ui";
import {
  countEntries,
  EntryStatusStats,
  EntryTable,
  ProgramStatusTag,
  useProfilingSummary,
} from "@ronda/views";
import { Link, useParams } from "react-router-dom";
import { PROFILING_PATH } from "./paths";
import { useTexts } from "./texts";

export function ReviewPage() {
  const { id = "" } = useParams();
  const t = useTexts();
  const query = useProfilingSummary({ params: { id } });
  const back = { to: PROFILING_PATH, label: t("title") };

  return (
    <QueryPage query={query} title={t("title")} back={back}>
      {(summary) => (
        <Page
          title={summary.program.name}
          overline={<PlainText>{summary.program.company_name}</PlainText>}
          subtitle={<ProgramStatusTag program={summary.program} />}
          back={back}
          actions={
            <Button
              component={Link}
              to={programPath("internal", summary.program)}
              variant="outlined"
            >
              {t("openProgram")}
            </Button>
          }
        >
          {summary.allowed_actions.includes("read_entries") ? (
            <EntryTabs summary={summary} />
          ) : (
            <>
              <EntryStatusStats query={query} />
              <Alert severity="info">{t("countsOnly")}</Alert>
            </>
          )}
        </Page>
      )}
    </QueryPage>
  );
}

function EntryTabs({ summary }: { summary: ProfilingSummary }) {
  const { type } = useParams();
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const path = profilingReviewPath(summary.program._id);
  const shown = PROFILING_STATUSES.find((known) => known === type) ?? "waiting";
  const tabs = PROFILING_STATUSES.map((status) => {
    const count = formatNumber(countEntries(summary, { status }));
    return {
      value: status,
      label: `${PROFILING_STATUS_LABELS[status][language]} (${count})`,
      to: status === "waiting" ? path : `${path}/${status}`,
    };
  });

  return (
    <>
      <LinkTabs label={t("status")} value={shown} tabs={tabs} />
      <EntryTable
        key={shown}
        summary={summary}
        status={shown}
        empty={{ title: t(shown), description: t(`${shown}Hint`) }}
      />
    </>
  );
}
