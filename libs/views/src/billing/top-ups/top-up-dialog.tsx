import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { Amount, type Funds, type ProgramBudget } from "@ronda/contract";
import { basisPointsOf, chargeOn, topUpPath } from "@ronda/domain";
import { CurrencyField, FormDialog, FormSelect } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { useCreateTopUp } from "../endpoints";
import { Outcome } from "../outcome";
import { useTypedAmount, type AmountValues } from "../use-typed-amount";
import {
  BuyerFields,
  buyerSchema,
  buyerValuesOf,
  type BuyerValues,
} from "./buyer-fields";
import { InvoiceSum } from "./invoice-sum";
import { useTexts } from "./texts";

type Values = AmountValues & BuyerValues & { program: string };

interface TopUpDialogProps {
  funds: Funds;
  /** The program to start from, with what it lacks. */
  budget?: ProgramBudget;
  onClose: () => void;
}

export function TopUpDialog({ funds, budget, onClose }: TopUpDialogProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const [send] = useCreateTopUp();
  const { billing, needs_npwp, vat_rate } = funds;
  const form = useForm<Values>({
    defaultValues: {
      ...buyerValuesOf(billing),
      amount: budget?.shortfall || null,
      program: budget?._id ?? "",
    },
    resolver: contractResolver(
      buyerSchema(needs_npwp).extend({ amount: Amount }),
    ),
  });
  const amount = useTypedAmount(form.control);
  const vat = chargeOn(amount, basisPointsOf(vat_rate));
  const programs = funds.programs
    .filter(({ status, owed }) => status !== "close" || owed > 0)
    .map(({ _id, name }) => ({ value: _id, label: name }));

  async function submit(values: Values) {
    const { data, error } = await send({
      body: { ...values, amount, program: values.program || null },
    });
    if (!data) return showFieldErrors(form, error);
    await navigate(topUpPath("company", data.topup._id));
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("topUp")}
      description={t("topUpHint")}
      confirmLabel={t("createInvoice")}
      onSubmit={submit}
      onClose={onClose}
    >
      <CurrencyField name="amount" label={t("amount")} autoFocus />
      <Outcome>
        <InvoiceSum
          {...{ amount, vat_rate, vat }}
          total={amount + vat}
          purpose="funds"
        />
      </Outcome>
      {programs.length > 0 && (
        <FormSelect
          name="program"
          label={t("allocateTo")}
          emptyLabel={t("noProgram")}
          options={programs}
        />
      )}
      <BuyerFields needsNpwp={needs_npwp} />
    </FormDialog>
  );
}
