import { Page, QueryPage, useLanguage } from "@ronda/ui";
import { usePrices } from "../endpoints";
import { PricesForm } from "./prices-form";
import { SizeGuide } from "./size-guide";
import { useTexts } from "./texts";

export function PricesPage() {
  const t = useTexts();
  const language = useLanguage();

  return (
    <QueryPage title={t("title")} query={usePrices()}>
      {({ prices }) => (
        <Page
          title={t("title")}
          subtitle={t("subtitle", {
            rate: prices.vat_rate.toLocaleString(language),
          })}
        >
          <PricesForm saved={prices} />
          <SizeGuide />
        </Page>
      )}
    </QueryPage>
  );
}
