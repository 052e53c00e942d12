import { callApi, contractResolver } from "@ronda/api-client";
import { resetPassword } from "@ronda/contract";
import { NewPasswordField, withPasswordRule } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useSearchParams } from "react-router-dom";
import { Entrance } from "../../sign-in/entrance";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { Prompt } from "../../sign-in/prompt";
import { AccountAddress } from "./account-address";
import { LinkDone } from "./link-done";
import { MailedLink, type ValidLink } from "./mailed-link";
import { useTexts } from "./texts";

const Fields = resetPassword.body.omit({ token: true });

export function ResetPage() {
  const t = useTexts();
  const [query] = useSearchParams();
  const [isDone, setDone] = useState(false);

  return (
    <Entrance>
      {isDone ? (
        <LinkDone title={t("resetDone")} text={t("resetDoneText")} />
      ) : (
        <MailedLink token={query.get("token")} kinds={["reset"]}>
          {(valid) => <ResetForm {...valid} onDone={() => setDone(true)} />}
        </MailedLink>
      )}
    </Entrance>
  );
}

function ResetForm({ link, spend, onDone }: ValidLink & { onDone(): void }) {
  const t = useTexts();
  const form = useForm<{ password: string }>({
    resolver: withPasswordRule(contractResolver(Fields)),
    defaultValues: { password: "" },
  });

  async function reset({ password }: { password: string }) {
    await spend((token) =>
      callApi(resetPassword, { body: { token, password } }),
    );
    onDone();
  }

  return (
    <Prompt title={t("resetTitle")} text={t("resetText")}>
      <FlowForm form={form} send={reset}>
        <AccountAddress email={link.email} />
        <NewPasswordField name="password" label={t("newPassword")} autoFocus />
        <SubmitButton>{t("reset")}</SubmitButton>
      </FlowForm>
    </Prompt>
  );
}
