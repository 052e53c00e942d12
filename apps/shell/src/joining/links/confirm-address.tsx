import { callApi, contractResolver, type ApiError } from "@ronda/api-client";
import { signInBy } from "@ronda/auth";
import { confirmEmail, signIn } from "@ronda/contract";
import { ErrorState, PasswordField } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { Prompt } from "../../sign-in/prompt";
import { useOnce } from "../../sign-in/use-once";
import { Waiting } from "../../sign-in/waiting";
import { OtherWay } from "../../sign-in/ways-on";
import { AccountAddress } from "./account-address";
import type { ValidLink } from "./mailed-link";
import { useTexts } from "./texts";

const Fields = signIn.body.pick({ password: true });

const confirm = ({ spend }: ValidLink, password?: string) =>
  spend((token) =>
    signInBy(() => callApi(confirmEmail, { body: { token, password } })),
  );

export function ConfirmAtOnce(props: ValidLink & { onDone?: () => void }) {
  const t = useTexts();
  const [refusal, setRefusal] = useState<ApiError>();
  const send = () => void confirm(props).then(props.onDone, setRefusal);
  useOnce(send);

  if (!refusal) return <Waiting />;
  if (refusal.code === "password_required") {
    return <ConfirmByPassword {...props} />;
  }
  return (
    <ErrorState
      title={t("notConfirmed")}
      error={refusal}
      onRetry={() => {
        setRefusal(undefined);
        send();
      }}
    />
  );
}

/** Shows that whoever reads the mail is also the one who registered. */
export function ConfirmByPassword(valid: ValidLink) {
  const t = useTexts();
  const form = useForm<{ password: string }>({
    resolver: contractResolver(Fields),
    defaultValues: { password: "" },
  });

  return (
    <Prompt title={t("verifyTitle")} text={t("verifyText")}>
      <FlowForm form={form} send={({ password }) => confirm(valid, password)}>
        <AccountAddress email={valid.link.email} />
        <PasswordField name="password" autoFocus />
        <SubmitButton>{t("verify")}</SubmitButton>
      </FlowForm>
      <OtherWay to="/forgot">{t("forgot")}</OtherWay>
    </Prompt>
  );
}
