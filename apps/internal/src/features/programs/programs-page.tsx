import { Page } from "@ronda/ui";
import { ProgramTable } from "@ronda/views";
import { useTexts } from "./texts";

export function ProgramsPage() {
  const t = useTexts();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <ProgramTable
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Page>
  );
}
