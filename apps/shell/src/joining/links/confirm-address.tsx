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

type ConfirmProps = ValidLink & { onDone?: () => void };

export function ConfirmAtOnce(props: ConfirmProps) {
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

/** Shows that whoever reads the mail is also the one who asked for it. */
export function ConfirmByPassword(props: ConfirmProps) {
  const t = useTexts();
  const form = useForm<{ password: string }>({
    resolver: contractResolver(Fields),
    defaultValues: { password: "" },
  });
  const isChange = props.link.kind === "email_change";
  const send = ({ password }: { password: string }) =>
    confirm(props, password).then(props.onDone);

  return (
    <Prompt
      title={t("verifyTitle")}
      text={t(isChange ? "changeText" : "verifyText")}
    >
      <FlowForm form={form} send={send}>
        <AccountAddress email={props.link.email} />
        <PasswordField name="password" autoFocus />
        <SubmitButton>{t(isChange ? "change" : "verify")}</SubmitButton>
      </FlowForm>
      <OtherWay to="/forgot">{t("forgot")}</OtherWay>
    </Prompt>
  );
}
