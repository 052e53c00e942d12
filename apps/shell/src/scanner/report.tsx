import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { GRADED_AREAS, type SiteGrade } from "@ronda/contract";
import { GRADE_FLOORS, GRADE_PENALTIES, QUOTATION_PATH } from "@ronda/domain";
import { Callout, Section } from "@ronda/ui";
import { Link } from "react-router-dom";
import { CheckRow } from "./check-row";
import { GradeCard } from "./grade-card";
import { useTexts } from "./texts";

export function Report({ report }: { report: SiteGrade }) {
  const t = useTexts();

  return (
    <Stack spacing={2} useFlexGap>
      <GradeCard report={report} />
      {GRADED_AREAS.map((area) => (
        <Section
          key={area}
          title={t(area)}
          description={t(`${area}Hint`)}
          flush
        >
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
            {report.checks
              .filter((check) => check.area === area)
              .toSorted(
                (a, b) =>
                  b.penalty - a.penalty || b.issues.length - a.issues.length,
              )
              .map((check) => (
                <CheckRow key={check.key} check={check} />
              ))}
          </Box>
        </Section>
      ))}
      <Typography variant="body2" color="textSecondary" sx={{ px: 2 }}>
        {t("formula", { ...GRADE_PENALTIES, ...GRADE_FLOORS })}
      </Typography>
      <Callout title={t("deeper")} hint={t("deeperHint")}>
        <Button component={Link} to={QUOTATION_PATH} variant="outlined">
          {t("quote")}
        </Button>
      </Callout>
    </Stack>
  );
}
