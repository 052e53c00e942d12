import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { toast } from "@ronda/notifications";
import { FormDialog } from "@ronda/ui";
import { useForm } from "react-hook-form";
import {
  BuyerFields,
  buyerSchema,
  buyerValuesOf,
  type BuyerValues,
} from "../../billing/top-ups/buyer-fields";
import { useAcceptQuote } from "../endpoints";
import type { EngagementDialogProps } from "../use-engagement";
import { useReadRevision } from "../use-read-revision";
import { QuoteTerms } from "./quote-terms";
import { useTexts } from "./texts";

export function AcceptDialog({
  program,
  engagement: { quote, billing },
  onClose,
}: EngagementDialogProps) {
  const t = useTexts();
  const [send] = useAcceptQuote();
  const { revision, refused } = useReadRevision(program);
  const needsNpwp = billing?.needs_npwp ?? false;
  const form = useForm<BuyerValues>({
    defaultValues: billing ? buyerValuesOf(billing) : undefined,
    resolver: contractResolver(buyerSchema(needsNpwp)),
  });

  async function accept(buyer: BuyerValues) {
    if (!quote) return;
    const { error } = await send({
      params: { id: program._id },
      body: { ...buyer, revision, total: quote.total },
    });
    if (error) return showFieldErrors(form, error) || refused();
    toast.success(t("quoteAccepted"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("acceptTitle")}
      description={t(quote ? "acceptHint" : "withdrawn")}
      confirmLabel={t("accept")}
      blocked={!quote}
      onSubmit={accept}
      onClose={onClose}
    >
      {quote && <QuoteTerms quote={quote} />}
      <BuyerFields needsNpwp={needsNpwp} />
    </FormDialog>
  );
}
