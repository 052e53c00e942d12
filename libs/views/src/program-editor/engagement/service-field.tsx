import {
  ASSESSMENT_TYPES,
  PROGRAM_TYPE_LABELS,
  usesCredit,
} from "@ronda/domain";
import { FormRadioCards, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";
import { useBalance } from "./use-balance";

export function ServiceField() {
  const t = useTexts();
  const language = useLanguage();
  const count = useBalance();
  const byCredit =
    count === undefined ? t("byCredit") : t("byCreditLeft", { count });

  return (
    <FormRadioCards
      name="type"
      label={t("service")}
      cardWidth={320}
      options={ASSESSMENT_TYPES.map((value) => ({
        value,
        label: PROGRAM_TYPE_LABELS[value][language],
        hint: `${t(value)} ${usesCredit(value) ? byCredit : t("byQuote")}`,
      }))}
    />
  );
}
