import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import {
  DASHBOARD_TOP,
  type IncidentRef,
  type ResponseOf,
  type responseWork,
} from "@ronda/contract";
import {
  INCIDENT_CLOCK_LABELS,
  incidentPath,
  INCIDENTS_PATHS,
  type IncidentTab,
} from "@ronda/domain";
import {
  listPath,
  RowTitle,
  Section,
  SeverityTag,
  Tag,
  useLanguage,
} from "@ronda/ui";
import { Countdown, ViewAll } from "@ronda/views";
import type { ReactNode } from "react";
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
        {deadlines.map(({ _id, incident, name, due_at }) => (
          <ClockRow
            key={_id}
            incident={incident}
            tab="breach"
            name={t("notice", { name: name[language] })}
          >
            <Tag tone="secondary">{t("legal")}</Tag>
            <Countdown dueAt={due_at} />
          </ClockRow>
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

interface ClockRowProps {
  incident: IncidentRef;
  tab?: IncidentTab;
  name: string;
  children: ReactNode;
}

function ClockRow({ incident, tab, name, children }: ClockRowProps) {
  return (
    <Box
      component="li"
      sx={{
        position: "relative",
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1,
        px: 2,
        py: 1.25,
        "& + &": { borderTop: 1, borderColor: "divider" },
        "&:hover": { bgcolor: "action.hover" },
      }}
    >
      <Box sx={{ flex: "1 1 320px", minWidth: 0 }}>
        <RowTitle
          title={incident.title}
          to={incidentPath("company", incident._id, tab)}
          caption={`${name} · ${incident.reference}`}
        />
      </Box>
      {children}
    </Box>
  );
}
