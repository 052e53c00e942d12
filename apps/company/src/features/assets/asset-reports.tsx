import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { useCan } from "@ronda/auth";
import { LinkTabs } from "@ronda/ui";
import { FindingTable, VulnerabilityTable } from "@ronda/views";
import { useSearchParams } from "react-router-dom";
import { useTexts } from "./texts";

const TABS = [
  { value: "findings", permission: "finding:read" },
  { value: "vulnerabilities", permission: "scan:read" },
] as const;

/** What guardians and scanners have found on an asset, as far as the reader may see. */
export function AssetReports({ id }: { id: string }) {
  const t = useTexts();
  const can = useCan();
  const [query] = useSearchParams();
  const tabs = TABS.filter(({ permission }) => can(permission)).map(
    ({ value }) => ({ value, label: t(value), to: `?tab=${value}` }),
  );
  const tab = tabs.find(({ value }) => value === query.get("tab")) ?? tabs[0];
  if (!tab) return null;

  return (
    <Stack component="section" spacing={2} useFlexGap>
      {tabs.length > 1 ? (
        <LinkTabs label={t("reports")} value={tab.value} tabs={tabs} />
      ) : (
        <Typography variant="h2">{tab.label}</Typography>
      )}
      {tab.value === "findings" ? (
        <FindingTable
          fixed={{ asset: [id] }}
          empty={{ title: t("noFindings"), description: t("noFindingsHint") }}
        />
      ) : (
        <VulnerabilityTable scope={{ asset: id }} />
      )}
    </Stack>
  );
}
