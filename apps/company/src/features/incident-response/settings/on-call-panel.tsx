import { contractResolver } from "@ronda/api-client";
import { OnCallContact, type ResponseSettings } from "@ronda/contract";
import { ALERT_LIMITS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  Form,
  FormSelect,
  FormTextField,
  QueryState,
  Section,
  useLanguage,
} from "@ronda/ui";
import { LANGUAGE_OPTIONS, SaveButton } from "@ronda/views";
import { useForm } from "react-hook-form";
import { useChangeSettings, useSettings } from "./endpoints";
import { useTexts } from "./texts";

type Contact = NonNullable<ResponseSettings["on_call"]>;

const checkContact = contractResolver<Contact>(OnCallContact);

export function OnCallPanel() {
  const t = useTexts();
  const minutes = ALERT_LIMITS.onCallMinutes;

  return (
    <QueryState query={useSettings()}>
      {({ settings }) => (
        <Section title={t("onCall")} description={t("onCallHint", { minutes })}>
          <OnCallForm settings={settings} />
        </Section>
      )}
    </QueryState>
  );
}

function OnCallForm({ settings }: { settings: ResponseSettings }) {
  const t = useTexts();
  const language = useLanguage();
  const [change] = useChangeSettings();
  const disabled = !settings.allowed_actions.includes("edit");
  const form = useForm<Contact>({
    defaultValues: settings.on_call ?? { email: "", language },
    resolver: (values, ...rest) =>
      values.email.trim()
        ? checkContact(values, ...rest)
        : { values, errors: {} },
  });

  async function save(contact: Contact) {
    const on_call = contact.email.trim() ? contact : null;
    const { error } = await change({ body: { on_call } });
    if (!error) toast.success(t("saved"));
  }

  return (
    <Form form={form} onSubmit={form.handleSubmit(save)} sx={{ maxWidth: 480 }}>
      <FormTextField
        name="email"
        type="email"
        label={t("email")}
        helperText={t("emailHint")}
        disabled={disabled}
      />
      <FormSelect
        name="language"
        label={t("language")}
        options={LANGUAGE_OPTIONS}
        disabled={disabled}
      />
      {!disabled && <SaveButton />}
    </Form>
  );
}
