import Button from "@mui/material/Button";
import { callApi, contractResolver } from "@ronda/api-client";
import { forgotPassword, type RequestOf } from "@ronda/contract";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { EmailField } from "../../sign-in/email-field";
import { Entrance } from "../../sign-in/entrance";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { Prompt } from "../../sign-in/prompt";
import { OtherWay } from "../../sign-in/ways-on";
import { LinkSent } from "./link-sent";
import { useTexts } from "./texts";

type Values = RequestOf<typeof forgotPassword>["body"];

export function ForgotPage() {
  const t = useTexts();
  const [email, setEmail] = useState<string>();
  const form = useForm<Values>({
    resolver: contractResolver(forgotPassword.body),
    defaultValues: { email: "" },
  });

  async function ask(values: Values) {
    const body = forgotPassword.body.parse(values);
    await callApi(forgotPassword, { body });
    setEmail(body.email);
  }

  return (
    <Entrance>
      {email ? (
        <LinkSent address={email} text={t("asked", { email })}>
          <Button
            variant="outlined"
            size="large"
            onClick={() => setEmail(undefined)}
          >
            {t("otherAddress")}
          </Button>
        </LinkSent>
      ) : (
        <Prompt title={t("forgotTitle")} text={t("forgotText")}>
          <FlowForm form={form} send={ask}>
            <EmailField autoFocus />
            <SubmitButton>{t("sendLink")}</SubmitButton>
          </FlowForm>
          <OtherWay to="/login">{t("backToSignIn")}</OtherWay>
        </Prompt>
      )}
    </Entrance>
  );
}
