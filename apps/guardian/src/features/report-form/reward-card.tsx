import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { Program } from "@ronda/contract";
import {
  pointsFor,
  rewardFor,
  SCORE_RANGES,
  scoreCvss,
  SEVERITY_LABELS,
  severityOf,
} from "@ronda/domain";
import {
  Fact,
  Facts,
  Money,
  Section,
  SeverityTag,
  useFormatNumber,
  useLanguage,
} from "@ronda/ui";
import { useWatch } from "react-hook-form";
import type { ReportValues } from "./report-values";
import { rewardNote } from "./reward-note";
import { useRewardTexts } from "./reward-texts";

const UNKNOWN = "—";

export function RewardCard({ program }: { program: Program }) {
  const t = useRewardTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const [asset, vector] = useWatch<ReportValues, ["asset", "cvss_string"]>({
    name: ["asset", "cvss_string"],
  });
  const scope = program.scopes.find(({ _id }) => _id === asset);
  const score = scoreCvss(vector);
  const note = rewardNote(program, scope, score);
  const cap = scope?.max_severity ?? "critical";
  const lessens = ["underMinimum", "capped", "scopePaysNothing"].includes(note);

  return (
    <Section title={t("title")}>
      <Stack spacing={1.5} aria-live="polite">
        {program.type === "bbp" && (
          <Typography variant="h1" component="p">
            {scope && score !== null ? (
              <Money amount={rewardFor(program, scope, score)} />
            ) : (
              <Box component="span" sx={{ color: "text.secondary" }}>
                Rp {UNKNOWN}
              </Box>
            )}
          </Typography>
        )}
        <Facts>
          <Fact label={t("severity")}>
            {score === null ? (
              UNKNOWN
            ) : (
              <SeverityTag severity={severityOf(score)} score={score} />
            )}
          </Fact>
          <Fact label={t("points")}>
            {score === null ? UNKNOWN : formatNumber(pointsFor(score))}
          </Fact>
        </Facts>
        <Typography
          variant="body2"
          sx={{
            px: 1.5,
            py: 1,
            borderRadius: 1,
            bgcolor: lessens ? "warning.tint" : "background.subtle",
            color: lessens ? "warning.ink" : "text.secondary",
          }}
        >
          {t(note, {
            minimum: scope?.min_cvss_score.toFixed(1) ?? "",
            severity: SEVERITY_LABELS[cap][language],
            maximum: SCORE_RANGES[cap].max.toFixed(1),
          })}
        </Typography>
      </Stack>
    </Section>
  );
}
