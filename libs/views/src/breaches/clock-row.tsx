import Box from "@mui/material/Box";
import type { IncidentRef, RunningDeadline } from "@ronda/contract";
import { incidentPath, type IncidentTab } from "@ronda/domain";
import { RowTitle, Tag, useLanguage } from "@ronda/ui";
import type { ReactNode } from "react";
import { Countdown } from "./countdown";
import { useTexts } from "./texts";

export function DeadlineRow({ incident, name, due_at }: RunningDeadline) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <ClockRow
      incident={incident}
      tab="breach"
      name={t("noticeTo", { name: name[language] })}
    >
      <Tag tone="secondary">{t("legalDeadline")}</Tag>
      <Countdown dueAt={due_at} />
    </ClockRow>
  );
}

interface ClockRowProps {
  incident: IncidentRef;
  tab?: IncidentTab;
  name: string;
  children: ReactNode;
}

/** An item of a list of clocks, which leads to its incident. */
export function ClockRow({ incident, tab, name, children }: ClockRowProps) {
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
