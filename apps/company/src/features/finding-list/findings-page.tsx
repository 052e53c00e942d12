import { Page } from "@ronda/ui";
import { FindingTable } from "@ronda/views";
import { useTexts } from "./texts";

export function FindingsPage() {
  const t = useTexts();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <FindingTable
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Page>
  );
}
