import type { Program } from "@ronda/contract";
import { ChecklistPanel } from "../../checklists";
import { DisclosureKit } from "../../disclosure";
import { EngagementPanel } from "../../engagements/engagement-panel";
import { ReportsPanel } from "../../final-reports";
import { FindingTable } from "../../finding-list";
import { CredentialsPanel, MembersPanel } from "../../members";
import { ProfilingPanel } from "../../profiling";
import { ProgramVersions } from "../../program-versions";
import { ProgramScans } from "../../projects/program-scans";
import { ProgramLeaderboard } from "../../reputation";
import { AssetSummary } from "./asset-summary";
import { OpenPanel } from "./open-panel";
import { WithFigures } from "./program-figures";
import type { ProgramTab } from "./tabs-of";
import { useTexts } from "./texts";

interface PortalPanelProps {
  program: Program;
  tab: ProgramTab;
}

export function PortalPanel({ program, tab }: PortalPanelProps) {
  const t = useTexts();

  switch (tab) {
    case "engagement":
      return <EngagementPanel program={program} />;
    case "submissions":
      return (
        <FindingTable
          fixed={{ program: [program._id] }}
          empty={{
            title: t("noSubmissions"),
            description: t("noSubmissionsHint"),
          }}
        />
      );
    case "summary":
      return (
        <WithFigures program={program}>
          <AssetSummary programId={program._id} />
        </WithFigures>
      );
    case "scans":
      return <ProgramScans program={program} />;
    case "checklist":
      return <ChecklistPanel program={program} />;
    case "profiling":
      return <ProfilingPanel program={program} />;
    case "report":
      return <ReportsPanel program={program} />;
    case "changes":
      return <ProgramVersions program={program} />;
    case "guardians":
      return <MembersPanel program={program} />;
    case "credentials":
      return <CredentialsPanel program={program} />;
    case "leaderboard":
      return <ProgramLeaderboard programId={program._id} />;
    case "share":
      return <DisclosureKit programId={program._id} />;
    default:
      return <OpenPanel program={program} tab={tab} />;
  }
}
