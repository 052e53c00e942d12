import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import Card from "@mui/material/Card";
import type { Incident } from "@ronda/contract";
import {
  INCIDENT_PHASE_LABELS,
  INCIDENT_PHASES,
  type IncidentPhase,
} from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useState } from "react";
import { PhaseDialog } from "./phase-dialog";
import { usePhaseTexts } from "./texts";

const LIST = {
  display: "grid",
  gridTemplateColumns: { xs: "repeat(3, 1fr)", sm: "repeat(5, 1fr)" },
  m: 0,
  p: 0,
  listStyle: "none",
};

const stepLook = (isReached: boolean) => ({
  display: "block",
  width: "100%",
  p: { xs: 0.75, sm: 1 },
  borderRadius: 1,
  font: "inherit",
  textAlign: "left",
  "&:hover": { bgcolor: "action.hover" },
  "&::before": {
    content: '""',
    display: "block",
    height: 4,
    mb: 0.75,
    borderRadius: 1,
    bgcolor: isReached ? "primary.light" : "divider",
  },
});

/** Each step is a button, since an incident can move to any phase. */
export function PhaseSteps({ incident }: { incident: Incident }) {
  const t = usePhaseTexts();
  const language = useLanguage();
  const [chosen, choose] = useState<IncidentPhase>();
  const current = INCIDENT_PHASES.indexOf(incident.phase);
  const mayMove = incident.allowed_actions.includes("change_phase");

  return (
    <Card sx={{ p: 1 }}>
      <Box component="ol" aria-label={t("phases")} sx={LIST}>
        {INCIDENT_PHASES.map((phase, index) => (
          <Box
            component="li"
            key={phase}
            aria-current={index === current ? "step" : undefined}
            sx={{
              typography: { xs: "caption", sm: "body2" },
              color: "text.secondary",
              "&[aria-current]": { color: "text.primary", fontWeight: 600 },
            }}
          >
            <ButtonBase
              disabled={!mayMove || index === current}
              onClick={() => choose(phase)}
              sx={stepLook(index <= current)}
            >
              {INCIDENT_PHASE_LABELS[phase][language]}
            </ButtonBase>
          </Box>
        ))}
      </Box>
      {chosen && (
        <PhaseDialog
          incident={incident}
          phase={chosen}
          onClose={() => choose(undefined)}
        />
      )}
    </Card>
  );
}
