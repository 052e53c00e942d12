import SearchOff from "@mui/icons-material/SearchOffRounded";
import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { MIN_SEARCH_CHARACTERS } from "@ronda/contract";
import { EmptyState, ErrorState, MAX_SEARCH_LENGTH } from "@ronda/ui";
import { useTexts } from "./texts";
import type { Records } from "./use-records";

interface OutcomeProps {
  records: Records;
  /** How many pages and records are listed. */
  count: number;
}

/** How the search stands, for the eye and for a screen reader. */
export function Outcome({ records, count }: OutcomeProps) {
  const t = useTexts();
  const { state } = records;
  const isEmpty = state === "found" && count === 0;
  const limits = { min: MIN_SEARCH_CHARACTERS, max: MAX_SEARCH_LENGTH };

  function status() {
    const isOver = state === "found" || state === "failed";
    return isOver ? t("shown", { count }) : t(state, limits);
  }

  return (
    <>
      {records.state === "failed" && (
        <ErrorState
          title={t("failed")}
          error={records.error}
          onRetry={records.retry}
        />
      )}
      {isEmpty && (
        <EmptyState
          icon={<SearchOff />}
          title={t("nothing")}
          description={t("nothingHint")}
        />
      )}
      <Box
        sx={{
          display: "flex",
          justifyContent: "space-between",
          gap: 2,
          px: 2.25,
          py: 1,
          borderTop: count > 0 || isEmpty || state === "failed" ? 1 : 0,
          borderColor: "divider",
        }}
      >
        <Typography
          role="status"
          variant="caption"
          color={state === "tooLong" ? "error" : "textSecondary"}
        >
          {status()}
        </Typography>
        {count > 0 && (
          <Typography
            variant="caption"
            color="textSecondary"
            sx={{ display: { xs: "none", sm: "block" }, flex: "none" }}
          >
            {t("keys")}
          </Typography>
        )}
      </Box>
    </>
  );
}
