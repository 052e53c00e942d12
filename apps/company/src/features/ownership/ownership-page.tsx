import { defineTexts, Page } from "@ronda/ui";
import { OwnershipView } from "@ronda/views";

const useTexts = defineTexts("ownership-page", {
  ownership: { en: "Ownership", id: "Kepemilikan" },
  subtitle: {
    en: "The scan engine touches only what your company has shown to be its own.",
    id: "Mesin pemindai hanya memindai yang terbukti milik perusahaan Anda.",
  },
});

export function OwnershipPage() {
  const t = useTexts();

  return (
    <Page title={t("ownership")} subtitle={t("subtitle")}>
      <OwnershipView />
    </Page>
  );
}
