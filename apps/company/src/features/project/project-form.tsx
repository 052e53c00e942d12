import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { identityOf, useUser } from "@ronda/auth";
import { requestProject, type SentRequest } from "@ronda/contract";
import { FormTextField } from "@ronda/ui";
import { BLANK_SIZING, SizingForm, useKeptForm } from "@ronda/views";
import { useRequestProject } from "./endpoints";
import { useTexts } from "./texts";

const BLANK = { ...BLANK_SIZING, start_date: "", end_date: "" };

export function ProjectForm(props: { onSent: (sent: SentRequest) => void }) {
  const t = useTexts();
  const [request] = useRequestProject();
  const { form, forget } = useKeptForm<typeof BLANK>({
    key: `project-request ${identityOf(useUser())}`,
    blank: BLANK,
    resolver: contractResolver(requestProject.body),
  });

  async function send(body: typeof BLANK) {
    const { data, error } = await request({ body });
    if (!data) return showFieldErrors(form, error);
    forget();
    props.onSent(data);
  }

  return (
    <SizingForm
      isCompany
      form={form}
      onSend={send}
      title={t("when")}
      description={t("whenHint")}
    >
      <FormTextField name="start_date" type="date" label={t("start_date")} />
      <FormTextField name="end_date" type="date" label={t("end_date")} />
    </SizingForm>
  );
}
