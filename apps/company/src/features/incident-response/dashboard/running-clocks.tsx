import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import {
  DASHBOARD_TOP,
  type ResponseOf,
  type responseWork,
} from "@ronda/contract";
import { INCIDENT_CLOCK_LABELS, INCIDENTS_PATHS } from "@ronda/domain";
import { listPath, Section, SeverityTag, useLanguage } from "@ronda/ui";
import { ClockRow, Countdown, DeadlineRow, ViewAll } from "@ronda/views";
import { useTexts } from "./texts";

const OPEN = listPath(INCIDENTS_PATHS.company, { open: ["true"] });

/** Every legal deadline, and then the response clocks that are due first. */
export function RunningClocks(work: ResponseOf<typeof responseWork>) {
  const { deadlines, clocks } = work;
  const t = useTexts();
  const language = useLanguage();
  const isCut = clocks.length > DASHBOARD_TOP;

  if (deadlines.length + clocks.length === 0)
    return (
      <Section title={t("clocks")}>
        <Typography color="textSecondary">{t("noClocks")}</Typography>
      </Section>
    );

  return (
    <Section
      flush
      title={t("clocks")}
      description={
        isCut && t("firstClocks", { shown: DASHBOARD_TOP, all: clocks.length })
      }
      actions={isCut && <ViewAll to={OPEN} title={t("openIncidents")} />}
    >
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
        {deadlines.map((one) => (
          <DeadlineRow key={one._id} {...one} />
        ))}
        {clocks.slice(0, DASHBOARD_TOP).map(({ incident, severity, clock }) => (
          <ClockRow
            key={incident._id}
            incident={incident}
            name={INCIDENT_CLOCK_LABELS[clock.kind][language]}
          >
            <SeverityTag severity={severity} />
            {clock.due_at && <Countdown dueAt={clock.due_at} />}
          </ClockRow>
        ))}
      </Box>
    </Section>
  );
}
