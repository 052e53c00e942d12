import type { Project } from "@ronda/contract";
import { LinkTabs } from "@ronda/ui";
import {
  ScanTable,
  Schedules,
  SurfaceTable,
  VulnerabilityTable,
} from "@ronda/views";
import { useSearchParams } from "react-router-dom";
import { ProjectAssets } from "./project-assets";
import { useTexts } from "./texts";

const TABS = ["vulnerabilities", "scans", "assets", "surface"] as const;

export function ProjectTabs({ project }: { project: Project }) {
  const t = useTexts();
  const [query] = useSearchParams();
  const { _id: id, allowed_actions: allowed } = project;
  const tabs = TABS.filter(
    (name) => name !== "assets" || allowed.includes("read_assets"),
  );
  const tab = tabs.find((name) => name === query.get("tab")) ?? TABS[0];

  return (
    <>
      <LinkTabs
        label={t("sections")}
        value={tab}
        tabs={tabs.map((value) => ({
          value,
          label: t(value),
          to: `?tab=${value}`,
        }))}
      />
      {tab === "vulnerabilities" && (
        <VulnerabilityTable scope={{ project: id }} />
      )}
      {tab === "scans" && (
        <>
          <ScanTable project={id} />
          <Schedules project={id} />
        </>
      )}
      {tab === "assets" && <ProjectAssets project={project} />}
      {tab === "surface" && <SurfaceTable project={id} />}
    </>
  );
}
