import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Finding } from "@ronda/contract";
import { isAccepted, pointsFor, rewardFor, severityOf } from "@ronda/domain";
import { Money, SeverityTag } from "@ronda/ui";
import { Earnings } from "../summary/earnings";
import { useTexts } from "./texts";

interface RewardPreviewProps {
  finding: Finding;
  score: number | null;
  isUnfinished?: boolean;
}

/** What a score pays, on the finding's own terms. It stays in view while scoring. */
export function RewardPreview({
  finding,
  score,
  isUnfinished,
}: RewardPreviewProps) {
  const t = useTexts();
  const { program, asset } = finding;
  const reward = asset ? rewardFor(program, asset, score) : 0;

  return (
    <Box
      role="status"
      aria-label={t("preview")}
      sx={{
        position: "sticky",
        top: 0,
        zIndex: 2,
        flex: "none",
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        justifyContent: "space-between",
        columnGap: 2,
        // As tall with a reward as without, so that the calculator does not jump.
        minHeight: { xs: 80, sm: 58 },
        boxShadow: "0 0 0 6px var(--mui-palette-background-paper)",
        px: 2,
        py: 1.5,
        border: 1,
        borderColor: "divider",
        borderRadius: 1.25,
        bgcolor: "background.subtle",
      }}
    >
      {isUnfinished ? (
        <Typography color="textSecondary">{t("unfinished")}</Typography>
      ) : (
        <>
          <div>
            <Earnings
              finding={finding}
              score={score}
              reward={reward}
              points={pointsFor(score)}
            />
            {isAccepted(finding.status) && program.type === "bbp" && (
              <Typography variant="body2" color="textSecondary">
                {t("difference")}{" "}
                <Money signed amount={reward - finding.reward} />
              </Typography>
            )}
          </div>
          <SeverityTag severity={severityOf(score)} score={score} />
        </>
      )}
    </Box>
  );
}
