import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Project } from "@ronda/contract";
import { VULNERABILITY_SEVERITIES } from "@ronda/domain";
import { Fact, Facts, Section, SeverityTag, useFormatNumber } from "@ronda/ui";
import { useTexts } from "./texts";

export function OpenBySeverity({ project }: { project: Project }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const { open, overdue } = project;
  const total = Object.values(open).reduce((sum, count) => sum + count, 0);

  return (
    <Section title={t("open")}>
      <Box sx={{ display: "flex", alignItems: "baseline", gap: 1.5, mb: 2 }}>
        <Typography variant="h1" component="p">
          {formatNumber(total)}
        </Typography>
        <Typography variant="body2" color={overdue ? "error" : "textSecondary"}>
          {overdue
            ? t("overdue", { number: formatNumber(overdue) })
            : t("noneOverdue")}
        </Typography>
      </Box>
      <Facts>
        {VULNERABILITY_SEVERITIES.toReversed().map((severity) => (
          <Fact key={severity} label={<SeverityTag severity={severity} />}>
            {formatNumber(open[severity])}
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}
