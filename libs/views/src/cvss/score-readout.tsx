import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { CVSS_BASE_METRICS, severityOf, type CvssVector } from "@ronda/domain";
import { SeverityTag } from "@ronda/ui";
import { useTexts } from "./texts";

export function ScoreReadout(props: {
  score: number | null;
  vector: CvssVector;
}) {
  const { score, vector } = props;
  const t = useTexts();
  const metrics = Object.keys(CVSS_BASE_METRICS[vector.version]);
  const chosen = metrics.filter((metric) => vector.metrics[metric]).length;

  return (
    <Box
      role="status"
      aria-label={t("score")}
      sx={{ display: "flex", alignItems: "center", gap: 1.25, minHeight: 32 }}
    >
      {score === null ? (
        <Typography color="textSecondary">
          {chosen && chosen < metrics.length
            ? t("progress", { chosen, total: metrics.length })
            : t("unscored")}
        </Typography>
      ) : (
        <>
          <Typography
            variant="h1"
            component="span"
            sx={{ fontVariantNumeric: "tabular-nums" }}
          >
            {score.toFixed(1)}
          </Typography>{" "}
          <SeverityTag severity={severityOf(score)} />
        </>
      )}
    </Box>
  );
}
