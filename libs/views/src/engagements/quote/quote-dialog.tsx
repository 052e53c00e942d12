import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { sendQuote } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { CurrencyField, FormDialog, FormTextField, useNow } from "@ronda/ui";
import { useForm } from "react-hook-form";
import {
  useTypedAmount,
  type AmountValues,
} from "../../billing/use-typed-amount";
import { jakartaDayOf } from "../../programs/days";
import { useSendQuote } from "../endpoints";
import type { EngagementDialogProps } from "../use-engagement";
import { useReadRevision } from "../use-read-revision";
import { useTexts } from "./texts";

const USUALLY_VALID_MS = 14 * 24 * 60 * 60 * 1000;

type Values = AmountValues & Record<"valid_until" | "note", string>;

export function QuoteDialog({
  program,
  engagement: { quote },
  onClose,
}: EngagementDialogProps) {
  const t = useTexts();
  const [send] = useSendQuote();
  const { revision, refused } = useReadRevision(program);
  const form = useForm<Values>({
    defaultValues: {
      amount: quote?.amount ?? null,
      valid_until: jakartaDayOf(useNow() + USUALLY_VALID_MS),
      note: quote?.note ?? "",
    },
    resolver: contractResolver(sendQuote.body.omit({ revision: true })),
  });
  const amount = useTypedAmount(form.control);

  async function submit(values: Values) {
    const { error } = await send({
      params: { id: program._id },
      body: { ...values, amount, revision },
    });
    if (error) return showFieldErrors(form, error) || refused();
    toast.success(t("quoteSent"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t(quote ? "reviseTitle" : "sendTitle")}
      description={t(quote ? "reviseHint" : "sendHint")}
      confirmLabel={t("send")}
      onSubmit={submit}
      onClose={onClose}
    >
      <CurrencyField
        name="amount"
        label={t("price")}
        helperText={t("priceHint", { count: program.duration_in_days ?? 0 })}
        autoFocus
      />
      <FormTextField type="date" name="valid_until" label={t("validUntil")} />
      <FormTextField
        name="note"
        label={t("note")}
        helperText={t("noteHint")}
        multiline
        minRows={2}
      />
    </FormDialog>
  );
}
