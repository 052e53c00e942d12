import type { Incident } from "@ronda/contract";
import { INCIDENT_TABS, incidentPath, type IncidentTab } from "@ronda/domain";
import { LinkTabs } from "@ronda/ui";
import type { ComponentType } from "react";
import { useParams } from "react-router-dom";
import { AlertsTab } from "../../alerts/alerts-tab";
import { BreachTab } from "../../breaches/breach-tab";
import { EntitiesTab } from "../../entities/entities-tab";
import { EvidenceTab } from "../../incident-work/evidence/evidence-tab";
import { TasksTab } from "../../incident-work/tasks/tasks-tab";
import { TimelineTab } from "../../incident-work/timeline/timeline-tab";
import { useReader } from "../../vulnerabilities/use-reader";
import { OverviewTab } from "../overview/overview-tab";
import { useDetailTexts } from "./texts";

const PANELS: Record<IncidentTab, ComponentType<{ incident: Incident }>> = {
  overview: OverviewTab,
  timeline: TimelineTab,
  tasks: TasksTab,
  alerts: AlertsTab,
  entities: EntitiesTab,
  evidence: EvidenceTab,
  breach: BreachTab,
};

export function IncidentTabs({ incident }: { incident: Incident }) {
  const say = useDetailTexts();
  const reader = useReader();
  const { type } = useParams();
  const shown = INCIDENT_TABS.find((tab) => tab === type) ?? "overview";
  const Panel = PANELS[shown];

  return (
    <>
      <LinkTabs
        label={say("tabs")}
        value={shown}
        tabs={INCIDENT_TABS.map((tab) => ({
          value: tab,
          label: say(`tab.${tab}`),
          to: incidentPath(
            reader,
            incident._id,
            tab === "overview" ? undefined : tab,
          ),
        }))}
      />
      <Panel incident={incident} />
    </>
  );
}
