import { callApi, contractResolver } from "@ronda/api-client";
import { signInBy } from "@ronda/auth";
import { registerGuardian, type RequestOf } from "@ronda/contract";
import { NewPasswordField, withPasswordRule } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { EmailField } from "../../sign-in/email-field";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { GoogleButton } from "../../sign-in/google/google-button";
import { OtherWay } from "../../sign-in/ways-on";
import { FullNameField } from "../full-name-field";
import { useTexts } from "./texts";

type Values = RequestOf<typeof registerGuardian>["body"];

/** On success the guard leads on, to onboarding. */
export function GuardianForm({ referral }: { referral?: string }) {
  const t = useTexts();
  const form = useForm<Values>({
    resolver: withPasswordRule(contractResolver(registerGuardian.body)),
    defaultValues: { full_name: "", email: "", password: "" },
  });
  const register = (values: Values) =>
    signInBy(() =>
      callApi(registerGuardian, { body: { ...values, referral } }),
    );

  return (
    <>
      <FlowForm form={form} send={register}>
        <FullNameField autoFocus />
        <EmailField />
        <NewPasswordField name="password" />
        <SubmitButton>{t("create")}</SubmitButton>
      </FlowForm>
      <GoogleButton referral={referral} />
      <OtherWay ask={t("haveAccount")} to="/login/guardian">
        {t("signIn")}
      </OtherWay>
    </>
  );
}
