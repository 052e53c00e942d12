import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import { MAP_PERIODS, MAP_QUORUM as quorum } from "@ronda/domain";
import { Page } from "@ronda/ui";
import { Origins, PeriodPicker, useChoice } from "@ronda/views";
import { LandingLayout } from "../layout/landing-layout";
import { useThreatMap } from "./endpoints";
import { useTexts } from "./texts";

// Also while unfocused: a map like this is left open on a second screen.
const LIVE = { pollingInterval: 20_000, refetchOnMountOrArgChange: true };
const NOTES = ["counted", "hidden", "rounded"] as const;

export function ThreatMapPage() {
  const t = useTexts();
  const [days, setDays] = useChoice("days", MAP_PERIODS, "7");
  const query = useThreatMap({ query: { days } }, LIVE);
  const empty = { title: t("empty"), description: t("emptyHint", { quorum }) };

  return (
    <LandingLayout>
      <Page title={t("title")} subtitle={t("subtitle")}>
        {query.data?.is_demo && <Alert severity="info">{t("demo")}</Alert>}
        <Card sx={{ p: 2 }}>
          <Origins query={query} period={days} empty={empty}>
            <PeriodPicker
              periods={MAP_PERIODS}
              value={days}
              onChange={setDays}
            />
          </Origins>
        </Card>
        <Box sx={{ display: "flex", flexWrap: "wrap", gap: 3 }}>
          {NOTES.map((note) => (
            <Box key={note} sx={{ flex: "1 1 260px" }}>
              <Typography variant="h3" component="h2" gutterBottom>
                {t(note)}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                {t(`${note}Text`, { quorum })}
              </Typography>
            </Box>
          ))}
        </Box>
      </Page>
    </LandingLayout>
  );
}
