import Typography from "@mui/material/Typography";
import type { companyTrends, Figure, ResponseOf } from "@ronda/contract";
import { SEVERITY_BANDS, SEVERITY_LABELS } from "@ronda/domain";
import {
  formatDate,
  Section,
  SEVERITY_TONES,
  TrendChart,
  useFormatNumber,
  useLanguage,
} from "@ronda/ui";
import { FigureLink, FigureRow } from "./figure-link";
import { findingsPath } from "./paths";
import { useTexts } from "./texts";

type Findings = NonNullable<ResponseOf<typeof companyTrends>["findings"]>;

export function FindingTrend(findings: Findings) {
  const { open, received, fixed, accepted_risks } = findings;
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const hasAny = open.some(({ by_severity }) =>
    Object.values(by_severity).some(Boolean),
  );

  const link = (label: string, figure: Figure) => (
    <FigureLink label={label} to={findingsPath(figure)}>
      {formatNumber(figure.count)}
    </FigureLink>
  );

  return (
    <Section title={t("trend")} description={t("trendHint")}>
      <FigureRow>
        {link(t("received"), received)}
        {link(t("fixed"), fixed.all)}
        {link(t("acceptedRisks"), accepted_risks)}
      </FigureRow>
      {hasAny ? (
        <TrendChart
          label={t("trend")}
          points={open.map(({ day }) =>
            formatDate(new Date(`${day}T00:00`), language),
          )}
          series={SEVERITY_BANDS.toReversed().map((band) => ({
            label: SEVERITY_LABELS[band][language],
            tone: SEVERITY_TONES[band],
            values: open.map(({ by_severity }) => by_severity[band]),
            pathAt: (day) =>
              findingsPath({
                filters: { ...open[day]?.filters, severity: [band] },
              }),
          }))}
        />
      ) : (
        <Typography color="textSecondary">{t("noneOpen")}</Typography>
      )}
    </Section>
  );
}
