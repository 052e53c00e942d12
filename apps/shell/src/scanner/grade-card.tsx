import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import CircularProgress from "@mui/material/CircularProgress";
import Typography from "@mui/material/Typography";
import type { GradedCheck, SiteGrade } from "@ronda/contract";
import { FULL_MARKS, type Grade } from "@ronda/domain";
import { PlainText, Tag, type Tone } from "@ronda/ui";
import { useEffect, useRef } from "react";
import { useTexts } from "./texts";

const GRADE_TONES: Record<Grade, Tone> = {
  A: "success",
  B: "primary",
  C: "warning",
  D: "secondary",
  F: "error",
};

const TALLIES: [GradedCheck["status"], Tone][] = [
  ["passed", "success"],
  ["failed", "error"],
  ["skipped", "neutral"],
];

/** It takes the focus, so that the grade is read out and scrolled to. */
export function GradeCard({ report }: { report: SiteGrade }) {
  const t = useTexts();
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);

  return (
    <Card
      ref={card}
      tabIndex={-1}
      sx={{
        display: "flex",
        flexDirection: { xs: "column", sm: "row" },
        alignItems: "center",
        gap: { xs: 2, sm: 4 },
        p: { xs: 3, sm: 4 },
        textAlign: { xs: "center", sm: "start" },
        "&:focus-visible": { outline: 0 },
      }}
    >
      <Dial {...report} />
      <Box sx={{ minWidth: 0 }}>
        <Typography variant="h1" component="h2">
          <PlainText>{report.domain}</PlainText>
        </Typography>
        <Typography
          color="textSecondary"
          sx={{ fontSize: 16, mt: 0.5, mb: 1.5 }}
        >
          {t(report.grade)}
        </Typography>
        <Box sx={{ display: "inline-flex", flexWrap: "wrap", gap: 1 }}>
          {TALLIES.map(([status, tone]) => {
            const { length } = report.checks.filter(
              (one) => one.status === status,
            );
            return (
              length > 0 && (
                <Tag key={status} tone={tone} dot>
                  {t(status)}: {length}
                </Tag>
              )
            );
          })}
        </Box>
      </Box>
    </Card>
  );
}

function Dial({ grade, score }: SiteGrade) {
  const t = useTexts();
  const tone = GRADE_TONES[grade];

  return (
    <Box
      role="img"
      aria-label={t("grade", { grade, score })}
      sx={{
        display: "grid",
        placeItems: "center",
        "& > *": { gridArea: "1 / 1" },
      }}
    >
      <CircularProgress
        aria-hidden
        variant="determinate"
        enableTrackSlot
        value={score}
        size={136}
        thickness={3}
        sx={{ color: `${tone}.light` }}
      />
      <Box sx={{ textAlign: "center" }}>
        <Box
          sx={{
            fontSize: 52,
            fontWeight: 700,
            lineHeight: 1,
            color: `${tone}.main`,
          }}
        >
          {grade}
        </Box>
        <Typography variant="body2" color="textSecondary">
          {score} / {FULL_MARKS}
        </Typography>
      </Box>
    </Box>
  );
}
