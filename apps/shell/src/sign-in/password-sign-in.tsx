import Link from "@mui/material/Link";
import { contractResolver } from "@ronda/api-client";
import { signIn } from "@ronda/auth";
import * as contract from "@ronda/contract";
import { PasswordField } from "@ronda/ui";
import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { Link as RouterLink } from "react-router-dom";
import { DemoAccounts } from "./demo-accounts";
import { EmailField } from "./email-field";
import { FlowForm, SubmitButton, submitting } from "./flow-form";
import { MailboxLink } from "./mailbox-link";
import { Prompt } from "./prompt";
import { asksForCode, SecondFactor } from "./second-factor";
import { useTexts } from "./texts";

type Values = contract.RequestOf<typeof contract.signIn>["body"];

interface PasswordSignInProps {
  greeting: string;
  /** The other ways in, shown under the form. */
  children: ReactNode;
}

/** On success the guard leads on, as it does for anyone already signed in. */
export function PasswordSignIn({ greeting, children }: PasswordSignInProps) {
  const t = useTexts();
  const [awaitingCode, setAwaitingCode] = useState<Values>();
  const form = useForm<Values>({
    resolver: contractResolver(contract.signIn.body),
    defaultValues: { email: "", password: "" },
  });
  const { isSubmitting } = form.formState;

  async function send(values: Values) {
    try {
      await signIn(values);
    } catch (error) {
      if (!asksForCode(error)) throw error;
      setAwaitingCode(values);
    }
  }

  if (awaitingCode) {
    return (
      <SecondFactor
        signInWith={(code) => signIn({ ...awaitingCode, code })}
        onBack={() => setAwaitingCode(undefined)}
      />
    );
  }
  return (
    <Prompt title={t("title")} text={greeting}>
      <FlowForm form={form} send={send}>
        <EmailField autoFocus />
        <PasswordField
          name="password"
          action={
            <Link component={RouterLink} to="/forgot" variant="body2">
              {t("forgot")}
            </Link>
          }
        />
        <SubmitButton>{t("signIn")}</SubmitButton>
      </FlowForm>
      {children}
      <DemoAccounts
        isDisabled={isSubmitting}
        onChoose={(email, password) => {
          form.setValue("email", email);
          form.setValue("password", password);
          void submitting(form, send)();
        }}
      />
      <MailboxLink />
    </Prompt>
  );
}
