import { useLanguage } from "@ronda/ui";
import { QueuePage } from "@ronda/views";
import { useTexts } from "./texts";
import { TITLE } from "./title";

export function ReportsPage() {
  const t = useTexts();

  return <QueuePage title={TITLE[useLanguage()]} subtitle={t("subtitle")} />;
}
