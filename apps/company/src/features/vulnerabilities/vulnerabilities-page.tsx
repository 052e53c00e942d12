import { Page } from "@ronda/ui";
import { OpenVulnerabilityStats, VulnerabilityTable } from "@ronda/views";
import { useTexts } from "./texts";

export function VulnerabilitiesPage() {
  const t = useTexts();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <OpenVulnerabilityStats />
      <VulnerabilityTable />
    </Page>
  );
}
