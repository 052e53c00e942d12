import Typography from "@mui/material/Typography";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { Amount, recordPayment, type TopUp } from "@ronda/contract";
import {
  basisPointsOf,
  chargeWithin,
  formatRupiah,
  visibleText,
} from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { CurrencyField, FormDialog, FormTextField, PlainText } from "@ronda/ui";
import { Sum } from "@ronda/views";
import { useForm, useWatch } from "react-hook-form";
import { SecondPersonNote } from "../../../money/second-person-note";
import { useRecordPayment } from "../endpoints";
import { InvoiceDifference } from "../invoice-difference";
import { useTexts } from "./texts";

interface Values {
  amount: number | null;
  transfer_reference: string;
}

const resolver = contractResolver<Values>(recordPayment.body);

export function PaymentDialog(props: { topUp: TopUp; onClose: () => void }) {
  const { topUp, onClose } = props;
  const t = useTexts();
  const [record] = useRecordPayment();
  // The amount starts empty, so that it comes from the bank and not the invoice.
  const form = useForm({
    resolver,
    defaultValues: { amount: null, transfer_reference: "" },
  });
  const typed = useWatch({ control: form.control, name: "amount" });
  const amount = Amount.safeParse(typed).data;

  function outcomeOf({ payment, purpose, company }: TopUp) {
    if (!payment) return t("awaitsSecond");
    if (purpose === "engagement") return t("recorded");
    return t("done", {
      amount: formatRupiah(payment.credited),
      company: visibleText(company.name),
    });
  }

  async function send({ amount, transfer_reference }: Values) {
    if (!amount) return;
    const { data, error } = await record({
      params: { id: topUp._id },
      body: { amount, transfer_reference },
    });
    if (!data) return showFieldErrors(form, error);
    toast.success(outcomeOf(data.topup));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("recordFor", { number: topUp.number })}
      description={t("recordEffect")}
      confirmLabel={t("record")}
      onSubmit={send}
      onClose={onClose}
    >
      <CurrencyField
        name="amount"
        label={t("amount")}
        helperText={t("amountHint", { total: formatRupiah(topUp.total) })}
        required
        autoFocus
      />
      <FormTextField
        name="transfer_reference"
        label={t("reference")}
        helperText={t("referenceHint")}
        required
      />
      {amount && <Preview topUp={topUp} amount={amount} />}
    </FormDialog>
  );
}

function Preview({ topUp, amount }: { topUp: TopUp; amount: number }) {
  const t = useTexts();
  const { vat_rate, total, program } = topUp;
  const addsFunds = topUp.purpose === "funds";
  const vat = chargeWithin(amount, basisPointsOf(vat_rate));

  return (
    <>
      <Sum
        terms={[
          { label: t("amount"), amount },
          { label: t("vatWithin"), amount: -vat },
        ]}
        total={{
          label: t(addsFunds ? "credited" : "withoutVat"),
          amount: amount - vat,
        }}
      />
      {program && (
        <Typography variant="body2" color="textSecondary">
          <PlainText>
            {t(addsFunds ? "toProgram" : "toEngagement", {
              program: program.name,
            })}
          </PlainText>
        </Typography>
      )}
      <InvoiceDifference paid={amount} total={total} />
      <SecondPersonNote amount={amount} />
    </>
  );
}
