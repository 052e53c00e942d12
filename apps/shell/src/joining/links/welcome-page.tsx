import { callApi, contractResolver } from "@ronda/api-client";
import { signInBy, useOptionalUser } from "@ronda/auth";
import { acceptWelcome, type RequestOf } from "@ronda/contract";
import { NewPasswordField, withPasswordRule } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { Navigate, useParams } from "react-router-dom";
import { Entrance } from "../../sign-in/entrance";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { Prompt } from "../../sign-in/prompt";
import { FullNameField } from "../full-name-field";
import { SignOutFirst } from "../sign-out-first";
import { AccountAddress } from "./account-address";
import { MailedLink, type ValidLink } from "./mailed-link";
import { useTexts } from "./texts";

const Fields = acceptWelcome.body.omit({ token: true });
type Values = Omit<RequestOf<typeof acceptWelcome>["body"], "token">;

export function WelcomePage() {
  return (
    <Entrance>
      <MailedLink
        token={useParams().id}
        kinds={["invitation"]}
        whenOwned={() => <Navigate to="/" replace />}
      >
        {(valid) => <Invitation {...valid} />}
      </MailedLink>
    </Entrance>
  );
}

function Invitation({ link: { email, invitation }, spend }: ValidLink) {
  const t = useTexts();
  const user = useOptionalUser();
  const form = useForm<Values>({
    resolver: withPasswordRule(contractResolver(Fields)),
    defaultValues: { full_name: "", password: "" },
  });
  const accept = (values: Values) =>
    spend((token) =>
      signInBy(() => callApi(acceptWelcome, { body: { ...values, token } })),
    );

  const company = invitation?.company_name;
  const inviter = invitation?.invited_by;
  const facts = { email, role: invitation?.role_name ?? "" };
  return (
    <Prompt
      title={company ? t("joinCompany", { company }) : t("joinStaff")}
      text={
        inviter ? t("invitedBy", { ...facts, inviter }) : t("invited", facts)
      }
    >
      {user ? (
        <SignOutFirst email={user.email} />
      ) : (
        <FlowForm form={form} send={accept}>
          <FullNameField autoFocus />
          <AccountAddress email={email} />
          <NewPasswordField name="password" />
          <SubmitButton>{t("accept")}</SubmitButton>
        </FlowForm>
      )}
    </Prompt>
  );
}
