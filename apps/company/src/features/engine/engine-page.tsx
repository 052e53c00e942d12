import { LinkTabs, Page } from "@ronda/ui";
import {
  EngineCards,
  ScanTable,
  Schedules,
  StartScanButton,
} from "@ronda/views";
import { useSearchParams } from "react-router-dom";
import { useTexts } from "./texts";

const TABS = ["scans", "schedules", "engines"] as const;

export function EnginePage() {
  const t = useTexts();
  const [params] = useSearchParams();
  const tab = TABS.find((one) => one === params.get("tab")) ?? "scans";

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={<StartScanButton />}
    >
      <LinkTabs
        label={t("title")}
        value={tab}
        tabs={TABS.map((value) => ({
          value,
          label: t(value),
          to: value === "scans" ? "?" : `?tab=${value}`,
        }))}
      />
      {tab === "scans" && <ScanTable />}
      {tab === "schedules" && <Schedules />}
      {tab === "engines" && <EngineCards remedy={() => t("remedy")} />}
    </Page>
  );
}
