import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import type { ProfilingSummary, Program } from "@ronda/contract";
import { profilingPath, profilingReviewPath } from "@ronda/domain";
import { useUser } from "@ronda/auth";
import { Callout, QueryState } from "@ronda/ui";
import { Link } from "react-router-dom";
import { countEntries } from "./count-entries";
import { useProfilingSummary } from "./endpoints";
import { EntryTable } from "./entry-table";
import { ExposureSummary } from "./exposure-summary";
import { useTexts } from "./texts";

/** The result, as the company has it: accepted entries alone. */
export function ProfilingPanel({ program }: { program: Program }) {
  const t = useTexts();
  const { role } = useUser();

  return (
    <QueryState query={useProfilingSummary({ params: { id: program._id } })}>
      {(summary) => (
        <Stack spacing={2} useFlexGap>
          {role !== "company" && <WorkUnderWay summary={summary} />}
          <ExposureSummary summary={summary} />
          <EntryTable
            summary={summary}
            status="accepted"
            empty={{ title: t("noResult"), description: t("noResultHint") }}
          />
        </Stack>
      )}
    </QueryState>
  );
}

function WorkUnderWay({ summary }: { summary: ProfilingSummary }) {
  const t = useTexts();
  const reviews = summary.allowed_actions.includes("review");
  const path = reviews ? profilingReviewPath : profilingPath;
  const count = countEntries(summary, { status: "waiting" });

  return (
    <Callout
      title={count ? t("waiting", { count }) : t("noneWaiting")}
      hint={t("companySees")}
    >
      <Button
        component={Link}
        to={path(summary.program._id)}
        variant="outlined"
      >
        {t(reviews ? "openReview" : "openEntries")}
      </Button>
    </Callout>
  );
}
