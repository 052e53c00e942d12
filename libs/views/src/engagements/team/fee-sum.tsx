import type { Engagement } from "@ronda/contract";
import { basisPointsOf, chargeOn } from "@ronda/domain";
import { useFormatNumber } from "@ronda/ui";
import { Sum } from "../../billing/sum";
import { useTexts } from "./texts";

export const taxOn = (fee: number, { withholding_rate }: Engagement) =>
  chargeOn(fee, basisPointsOf(withholding_rate));

export function FeeSum({
  fee,
  engagement,
}: {
  fee: number;
  engagement: Engagement;
}) {
  const t = useTexts();
  const rate = useFormatNumber()(engagement.withholding_rate);
  const tax = taxOn(fee, engagement);

  return (
    <Sum
      terms={[
        { label: t("fee"), amount: fee },
        { label: t("tax", { rate }), amount: -tax },
      ]}
      total={{ label: t("net"), amount: fee - tax }}
    />
  );
}
