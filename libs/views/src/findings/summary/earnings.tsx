import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Finding } from "@ronda/contract";
import { SCORE_RANGES } from "@ronda/domain";
import { Money, useFormatNumber } from "@ronda/ui";
import { useTexts } from "./texts";

interface EarningsProps {
  finding: Finding;
  score: number | null;
  reward: number;
  points: number;
}

/** Money and points for a score, and why the money is less if it is. */
export function Earnings({ finding, score, reward, points }: EarningsProps) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const pays = finding.program.type === "bbp";
  const pointsText = t("points", {
    count: points,
    points: formatNumber(points),
  });

  function limit() {
    const scope = finding.asset;
    if (!pays || !scope) return undefined;
    if (!scope.is_bounty_eligible) return t("ineligible");
    if (!score) return undefined;
    if (score < scope.min_cvss_score) {
      return t("belowMinimum", { score: scope.min_cvss_score.toFixed(1) });
    }
    const { max } = SCORE_RANGES[scope.max_severity ?? "critical"];
    return score > max ? t("capped", { score: max.toFixed(1) }) : undefined;
  }

  return (
    <div>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "baseline",
          columnGap: 1.5,
        }}
      >
        <Typography variant="h1" component="p">
          {pays ? <Money amount={reward} /> : pointsText}
        </Typography>{" "}
        {pays && <Typography color="textSecondary">{pointsText}</Typography>}
      </Box>
      <Typography variant="body2" color="textSecondary">
        {limit()}
      </Typography>
    </div>
  );
}
