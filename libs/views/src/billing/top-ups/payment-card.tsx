import Alert from "@mui/material/Alert";
import type { TopUp } from "@ronda/contract";
import { formatRupiah } from "@ronda/domain";
import { DateTime, PlainText, Section } from "@ronda/ui";
import { Sum } from "../sum";
import { useTexts } from "./texts";

interface PaymentCardProps {
  payment: NonNullable<TopUp["payment"]>;
  topUp: TopUp;
}

export function PaymentCard({ payment, topUp }: PaymentCardProps) {
  const { total, purpose } = topUp;
  const t = useTexts();
  const { amount, credited, transfer_reference: reference } = payment;

  return (
    <Section
      title={t("payment")}
      description={
        <>
          <DateTime value={payment.at} /> ·{" "}
          <PlainText>{t("bankReference", { reference })}</PlainText>
        </>
      }
    >
      <Sum
        terms={[
          { label: t("arrived"), amount },
          { label: t("vatWithin"), amount: credited - amount },
        ]}
        total={{ label: t(`credited_${purpose}`), amount: credited }}
      />
      {amount !== total && (
        <Alert severity="info" role="note" sx={{ mt: 1.5 }}>
          {t(`${amount < total ? "underpaid" : "overpaid"}_${purpose}`, {
            amount: formatRupiah(Math.abs(total - amount)),
          })}
        </Alert>
      )}
    </Section>
  );
}
