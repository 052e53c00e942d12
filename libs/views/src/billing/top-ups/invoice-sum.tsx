import type { TopUp } from "@ronda/contract";
import { useFormatNumber } from "@ronda/ui";
import { Sum } from "../sum";
import { useTexts } from "./texts";

export function InvoiceSum(
  props: Pick<TopUp, "purpose" | "amount" | "vat_rate" | "vat" | "total">,
) {
  const t = useTexts();
  const rate = useFormatNumber()(props.vat_rate);

  return (
    <Sum
      terms={[
        { label: t(props.purpose), amount: props.amount },
        { label: t("vat", { rate }), amount: props.vat },
      ]}
      total={{ label: t("total"), amount: props.total }}
    />
  );
}
