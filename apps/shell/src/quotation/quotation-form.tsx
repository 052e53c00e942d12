import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { requestQuotation, type SentRequest } from "@ronda/contract";
import { FormTextField } from "@ronda/ui";
import { BLANK_SIZING, SizingForm, useKeptForm } from "@ronda/views";
import { useRequestQuotation } from "./endpoints";
import { useTexts } from "./texts";

const BLANK = {
  ...BLANK_SIZING,
  full_name: "",
  company_name: "",
  email: "",
  phone: "",
};

const CONTACT = [
  { name: "full_name", autoComplete: "name" },
  { name: "company_name", autoComplete: "organization" },
  { name: "email", type: "email", autoComplete: "email" },
  { name: "phone", type: "tel", autoComplete: "tel" },
] as const;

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
      {CONTACT.map((field) => (
        <FormTextField key={field.name} {...field} label={t(field.name)} />
      ))}
    </SizingForm>
  );
}
