import type { NotificationType } from "@ronda/contract";
import { incidentPath, type Audience, type IncidentTab } from "@ronda/domain";

const TABS: Partial<Record<NotificationType, IncidentTab>> = {
  incident_comment: "timeline",
  incident_task: "tasks",
  deadline_started: "breach",
  deadline_near: "breach",
  deadline_missed: "breach",
};

export function incidentPathFor(
  audience: Audience,
  id: string,
  type: NotificationType,
): string {
  return incidentPath(
    audience === "internal" ? audience : "company",
    id,
    TABS[type],
  );
}
