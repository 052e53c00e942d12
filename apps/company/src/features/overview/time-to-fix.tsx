import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { Fixes, FixTimes } from "@ronda/contract";
import { SEVERITY_BANDS } from "@ronda/domain";
import {
  NoValue,
  Section,
  SEVERITY_TONES,
  SeverityTag,
  useFormatNumber,
  useLanguage,
} from "@ronda/ui";
import { formatElapsed } from "@ronda/views";
import { Link as RouterLink } from "react-router-dom";
import { FigureLink, FigureRow } from "./figure-link";
import { Meter } from "./meter";
import type { Counted } from "./paths";
import { useTexts } from "./texts";

interface TimeToFixProps {
  title: string;
  description: string;
  times: FixTimes;
  pathOf: (figure: Counted) => string;
}

const ROW = {
  display: "grid",
  gridTemplateColumns: "84px 1fr 72px 84px",
  alignItems: "center",
  justifyItems: "stretch",
  gap: 1,
  minHeight: 34,
  mx: -1,
  px: 1,
  borderRadius: 0.75,
  textAlign: "right",
  fontVariantNumeric: "tabular-nums",
  "&:hover": { bgcolor: "action.hover" },
};

export function TimeToFix({
  title,
  description,
  times,
  pathOf,
}: TimeToFixProps) {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const longest = Math.max(
    1,
    ...Object.values(times.by_severity).map(({ seconds }) => seconds ?? 0),
  );
  const timeOf = ({ seconds }: Fixes) =>
    seconds === null ? <NoValue /> : formatElapsed(seconds, language);
  const basisOf = ({ count }: Fixes) =>
    t("basis", { number: formatNumber(count) });

  return (
    <Section title={title} description={description}>
      <FigureRow>
        {(["all", "before"] as const).map((name) => (
          <FigureLink
            key={name}
            label={t(`${name}Period`)}
            hint={basisOf(times[name])}
            to={pathOf(times[name])}
          >
            {timeOf(times[name])}
          </FigureLink>
        ))}
      </FigureRow>
      {SEVERITY_BANDS.toReversed().map((band) => {
        const fixes = times.by_severity[band];
        return (
          <Link
            key={band}
            component={RouterLink}
            to={pathOf(fixes)}
            color="inherit"
            underline="none"
            sx={ROW}
          >
            <Box sx={{ display: "flex" }}>
              <SeverityTag severity={band} />
            </Box>
            <Meter
              share={(fixes.seconds ?? 0) / longest}
              tone={SEVERITY_TONES[band]}
            />
            <Box sx={{ fontWeight: 600, whiteSpace: "nowrap" }}>
              {timeOf(fixes)}
            </Box>
            <Typography variant="caption" color="textSecondary">
              {basisOf(fixes)}
            </Typography>
          </Link>
        );
      })}
    </Section>
  );
}
