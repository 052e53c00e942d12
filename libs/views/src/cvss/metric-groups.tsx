import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { CVSS_BASE_METRICS, type CvssVector } from "@ronda/domain";
import { MetricChoice } from "./metric-choice";
import { useTexts } from "./texts";

const GROUPS_3 = [
  ["exploitability", ["AV", "AC", "PR", "UI"]],
  ["impact", ["S", "C", "I", "A"]],
] as const;

const GROUPS_4 = [
  ["exploitability", ["AV", "AC", "AT", "PR", "UI"]],
  ["vulnerable", ["VC", "VI", "VA"]],
  ["subsequent", ["SC", "SI", "SA"]],
] as const;

interface MetricGroupsProps {
  vector: CvssVector;
  markMissing: boolean;
  onChoose: (metric: string, value: string) => void;
}

/** Exploitability beside impact where there is room, and above it where not. */
export function MetricGroups({
  vector,
  markMissing,
  onChoose,
}: MetricGroupsProps) {
  const t = useTexts();
  const groups = vector.version === "4.0" ? GROUPS_4 : GROUPS_3;

  return (
    <Box
      sx={{
        display: "grid",
        gap: "16px 24px",
        alignItems: "start",
        "@container (min-width: 540px)": {
          gridTemplateColumns: "1fr 1fr",
          "& > :first-of-type": { gridRow: `span ${groups.length - 1}` },
        },
      }}
    >
      {groups.map(([group, metrics]) => (
        <Box
          key={group}
          role="group"
          aria-label={t(group)}
          sx={{ display: "grid", gap: 1.25 }}
        >
          <Typography aria-hidden variant="overline" color="textSecondary">
            {t(group)}
          </Typography>
          {metrics.map((metric) => (
            <MetricChoice
              key={metric}
              metric={metric}
              values={CVSS_BASE_METRICS[vector.version][metric] ?? []}
              value={vector.metrics[metric]}
              invalid={markMissing && !vector.metrics[metric]}
              onChange={(value) => onChoose(metric, value)}
            />
          ))}
        </Box>
      ))}
    </Box>
  );
}
