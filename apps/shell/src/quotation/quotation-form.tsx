import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { requestQuotation, type SentRequest } from "@ronda/contract";
import { BLANK_SIZING, SizingForm, useKeptForm } from "@ronda/views";
import { BLANK_CONTACT, ContactFields } from "../visitor/contact-fields";
import { useRequestQuotation } from "./endpoints";
import { useTexts } from "./texts";

const BLANK = { ...BLANK_SIZING, ...BLANK_CONTACT };

export type SentQuotation = SentRequest & { email: string };

export function QuotationForm(props: {
  onSent: (sent: SentQuotation) => void;
}) {
  const t = useTexts();
  const [request] = useRequestQuotation();
  const { form, forget } = useKeptForm<typeof BLANK>({
    key: "quotation",
    blank: BLANK,
    resolver: contractResolver(requestQuotation.body),
  });

  async function send(body: typeof BLANK) {
    const { data, error } = await request({ body });
    if (!data) return showFieldErrors(form, error);
    forget();
    props.onSent({ ...data, email: body.email.trim() });
  }

  return (
    <SizingForm
      form={form}
      onSend={send}
      title={t("contact")}
      description={t("contactHint")}
    >
      <ContactFields />
    </SizingForm>
  );
}
