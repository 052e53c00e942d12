import Stack from "@mui/material/Stack";
import { RESPONSE_SETTINGS_PATH } from "@ronda/domain";
import { LinkTabs, Page } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { RegulatorsSection } from "../deadlines/regulators-section";
import { TargetsSection } from "../incidents/targets-section";
import { PlaybooksPanel } from "../playbooks/playbooks-panel";
import { SourcesPanel } from "../sources/sources-panel";
import { MapPanel } from "./map-panel";
import { OnCallPanel } from "./on-call-panel";
import { useTexts } from "./texts";

const PANELS = {
  sources: <SourcesPanel />,
  "on-call": <OnCallPanel />,
  playbooks: <PlaybooksPanel />,
  deadlines: (
    <>
      <TargetsSection />
      <RegulatorsSection />
    </>
  ),
  map: <MapPanel />,
};
const TABS = Object.keys(PANELS) as (keyof typeof PANELS)[];

export function SettingsPage() {
  const t = useTexts();
  const { tab } = useParams();
  const current = TABS.find((one) => one === tab) ?? "sources";
  const tabs = TABS.map((value) => ({
    value,
    label: t(value),
    to: `${RESPONSE_SETTINGS_PATH}/${value}`,
  }));

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <LinkTabs label={t("title")} value={current} tabs={tabs} />
      <Stack spacing={2} useFlexGap>
        {PANELS[current]}
      </Stack>
    </Page>
  );
}
