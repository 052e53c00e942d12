import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { requestPdpHelp } from "@ronda/contract";
import type { PdpAnswers } from "@ronda/domain";
import { FormDialog, FormTextField, Toggle } from "@ronda/ui";
import { useKeptForm, useRequestTexts } from "@ronda/views";
import { useState } from "react";
import { BLANK_CONTACT, ContactFields } from "../visitor/contact-fields";
import { useRequestPdpHelp } from "./endpoints";
import { useTexts } from "./texts";

const BLANK = { ...BLANK_CONTACT, message: "" };

export interface SentHelp {
  reference: string;
  email: string;
}

interface HelpDialogProps {
  answers: PdpAnswers;
  onClose: (sent?: SentHelp) => void;
}

export function HelpDialog({ answers, onClose }: HelpDialogProps) {
  const t = useTexts();
  const common = useRequestTexts();
  const [request] = useRequestPdpHelp();
  const { form, forget } = useKeptForm<typeof BLANK>({
    key: "pdp-help",
    blank: BLANK,
    resolver: contractResolver(requestPdpHelp.body),
  });
  // Not kept with the form: sharing is agreed to afresh each time.
  const [isSharing, setSharing] = useState(false);

  async function send(values: typeof BLANK) {
    const body = isSharing ? { ...values, answers } : values;
    const { data, error } = await request({ body });
    if (!data) return showFieldErrors(form, error);
    forget();
    onClose({ ...data, email: values.email.trim() });
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("ask")}
      description={t("askHint")}
      confirmLabel={common("send")}
      onSubmit={send}
      onClose={() => onClose()}
    >
      <ContactFields />
      <FormTextField
        name="message"
        label={t("message")}
        helperText={t("messageHint")}
        multiline
        minRows={3}
      />
      {Object.keys(answers).length > 0 && (
        <Toggle
          kind="checkbox"
          label={t("share")}
          helperText={t("shareHint")}
          checked={isSharing}
          onChange={setSharing}
        />
      )}
    </FormDialog>
  );
}
