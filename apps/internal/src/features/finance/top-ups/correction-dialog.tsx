import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { correctPayment, type TopUp } from "@ronda/contract";
import { basisPointsOf, chargeWithin, formatRupiah } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { CurrencyField, FormDialog, FormTextField } from "@ronda/ui";
import { Sum } from "@ronda/views";
import { useForm, useWatch } from "react-hook-form";
import { SecondPersonNote } from "../../../money/second-person-note";
import { useCorrectPayment } from "../endpoints";
import { useTexts } from "./texts";

interface Values {
  amount: number | null;
  reason: string;
}

const resolver = contractResolver<Values>(
  correctPayment.body.omit({ recorded: true }),
);

interface CorrectionDialogProps {
  topUp: TopUp;
  payment: NonNullable<TopUp["payment"]>;
  onClose: () => void;
}

export function CorrectionDialog({
  topUp,
  payment,
  onClose,
}: CorrectionDialogProps) {
  const t = useTexts();
  const [correct] = useCorrectPayment();
  const form = useForm({
    resolver,
    defaultValues: { amount: null, reason: "" },
  });
  const typed = useWatch({ control: form.control, name: "amount" });
  const amount = correctPayment.body.shape.amount.safeParse(typed).data;
  const vat = chargeWithin(amount ?? 0, basisPointsOf(topUp.vat_rate));
  const addsFunds = topUp.purpose === "funds";

  async function send({ reason }: Values) {
    if (amount === undefined) return;
    const { data, error } = await correct({
      params: { id: topUp._id },
      body: { amount, recorded: payment.amount, reason },
    });
    if (!data) return showFieldErrors(form, error);
    toast.success(t(data.topup.pending_order ? "awaitsSecond" : "corrected"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("correct")}
      description={t(addsFunds ? "correctEffect" : "correctEngagement")}
      confirmLabel={t("correct")}
      onSubmit={send}
      onClose={onClose}
    >
      <CurrencyField
        name="amount"
        label={t("amountInAll")}
        helperText={t("recordedHint", { amount: formatRupiah(payment.amount) })}
        required
        autoFocus
      />
      <FormTextField
        name="reason"
        label={t("reason")}
        helperText={t("reasonHint")}
        required
      />
      {amount !== undefined && (
        <>
          <Sum
            terms={[
              { label: t("amountInAll"), amount },
              { label: t("vatWithin"), amount: -vat },
              {
                label: t(addsFunds ? "creditedBefore" : "recordedBefore"),
                amount: -payment.credited,
              },
            ]}
            total={{
              label: t(addsFunds ? "change" : "difference"),
              amount: amount - vat - payment.credited,
            }}
          />
          <SecondPersonNote amount={Math.abs(amount - payment.amount)} />
        </>
      )}
    </FormDialog>
  );
}
