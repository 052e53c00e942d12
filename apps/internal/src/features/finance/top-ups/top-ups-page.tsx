import { Page } from "@ronda/ui";
import { TopUpTable } from "@ronda/views";
import { BillingNotice } from "../../../money/billing-notice";
import { useTexts } from "./texts";

export function TopUpsPage() {
  const t = useTexts();

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <BillingNotice />
      <TopUpTable />
    </Page>
  );
}
