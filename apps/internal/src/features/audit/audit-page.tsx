import { Page } from "@ronda/ui";
import { AuditLog } from "@ronda/views";
import { useTexts } from "./texts";

export function AuditPage() {
  const t = useTexts();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <AuditLog />
    </Page>
  );
}
