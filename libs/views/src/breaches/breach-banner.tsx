import Timer from "@mui/icons-material/TimerOutlined";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { Incident } from "@ronda/contract";
import { incidentPath, type Localized } from "@ronda/domain";
import { DateTime, PlainText, useLanguage, useNow } from "@ronda/ui";
import { Link, useMatch } from "react-router-dom";
import { useReader } from "../vulnerabilities/use-reader";
import { useCountdown } from "./countdown";
import { useBreach } from "./endpoints";
import { pressingDeadlines } from "./pressing-deadlines";
import { useTexts } from "./texts";

/** Counts down to the notices that are owed, if any are. */
export function BreachBanner({ incident }: { incident: Incident }) {
  const { currentData } = useBreach({ params: { id: incident._id } });
  const notices = currentData?.breach.notices ?? [];

  return pressingDeadlines(notices, useNow()).map((deadline) => (
    <Banner key={deadline.dueAt} incidentId={incident._id} {...deadline} />
  ));
}

interface BannerProps {
  incidentId: string;
  dueAt: string;
  names: Localized[];
}

function Banner({ incidentId, dueAt, names }: BannerProps) {
  const t = useTexts();
  const language = useLanguage();
  const { text, tone } = useCountdown(dueAt);
  const path = incidentPath(useReader(), incidentId, "breach");
  const isOnTab = useMatch(path) !== null;

  return (
    <Card
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1.5,
        px: 2,
        py: 1.5,
        bgcolor: `${tone}.tint`,
        borderColor: `${tone}.light`,
        color: `${tone}.ink`,
      }}
    >
      <Timer />
      <Box sx={{ flex: "1 1 240px", minWidth: 0 }}>
        <Typography variant="h3" component="p" role="timer">
          {text}
        </Typography>
        <Typography variant="body2">
          {t("bannerDue")} <DateTime value={dueAt} /> ·{" "}
          <PlainText>
            {names.map((name) => name[language]).join(", ")}
          </PlainText>
        </Typography>
      </Box>
      {!isOnTab && (
        <Button component={Link} to={path} variant="outlined" size="small">
          {t("bannerOpen")}
        </Button>
      )}
    </Card>
  );
}
