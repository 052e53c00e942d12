import { callApi, contractResolver } from "@ronda/api-client";
import { signInBy } from "@ronda/auth";
import { registerCompany, type RequestOf } from "@ronda/contract";
import { FormTextField, NewPasswordField, withPasswordRule } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { EmailField } from "../../sign-in/email-field";
import { Entrance } from "../../sign-in/entrance";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { Prompt } from "../../sign-in/prompt";
import { OtherWay } from "../../sign-in/ways-on";
import { FullNameField } from "../full-name-field";
import { IfOpen } from "./if-open";
import { useTexts } from "./texts";

type Values = RequestOf<typeof registerCompany>["body"];

const register = (body: Values) =>
  signInBy(() => callApi(registerCompany, { body }));

/** On success the guard leads on, to the page that awaits the mailed link. */
export function RegisterCompanyPage() {
  const t = useTexts();
  const form = useForm<Values>({
    resolver: withPasswordRule(contractResolver(registerCompany.body)),
    defaultValues: { company_name: "", full_name: "", email: "", password: "" },
  });

  return (
    <Entrance>
      <IfOpen to="company">
        <Prompt title={t("companyTitle")} text={t("companyText")}>
          <FlowForm form={form} send={register}>
            <FormTextField
              name="company_name"
              label={t("companyName")}
              autoComplete="organization"
              autoFocus
            />
            <FullNameField />
            <EmailField />
            <NewPasswordField name="password" />
            <SubmitButton>{t("create")}</SubmitButton>
          </FlowForm>
          <OtherWay ask={t("haveAccount")} to="/login/company">
            {t("signIn")}
          </OtherWay>
        </Prompt>
      </IfOpen>
    </Entrance>
  );
}
