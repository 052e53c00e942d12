import Lock from "@mui/icons-material/LockOutlined";
import Support from "@mui/icons-material/SupportOutlined";
import type { IncidentRow } from "@ronda/contract";
import { INCIDENT_PHASE_LABELS, type IncidentPhase } from "@ronda/domain";
import { Tag, useLanguage, type Tone } from "@ronda/ui";
import { useTexts } from "./texts";

const TONES: Record<IncidentPhase, Tone> = {
  triage: "error",
  containment: "warning",
  eradication: "primary",
  recovery: "success",
  closed: "neutral",
};

export function PhaseTag({ phase }: { phase: IncidentPhase }) {
  return (
    <Tag dot tone={TONES[phase]}>
      {INCIDENT_PHASE_LABELS[phase][useLanguage()]}
    </Tag>
  );
}

/** How its readers differ from the usual. */
export function AccessTags({ incident }: { incident: IncidentRow }) {
  const t = useTexts();

  return (
    <>
      {incident.is_restricted && <Tag icon={<Lock />}>{t("restricted")}</Tag>}
      {incident.staff_called_at && (
        <Tag tone="primary" icon={<Support />}>
          {t("staffCalled")}
        </Tag>
      )}
    </>
  );
}
