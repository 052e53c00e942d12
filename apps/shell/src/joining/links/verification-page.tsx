import { useOptionalUser } from "@ronda/auth";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { Navigate, useSearchParams } from "react-router-dom";
import { Entrance } from "../../sign-in/entrance";
import { Prompt } from "../../sign-in/prompt";
import { useOnce } from "../../sign-in/use-once";
import { SignOutFirst } from "../sign-out-first";
import { ConfirmAtOnce, ConfirmByPassword } from "./confirm-address";
import { LinkDone } from "./link-done";
import { MailedLink, type ValidLink } from "./mailed-link";
import { useTexts } from "./texts";

/** Verifies a new account's address, or completes a change of address. */
export function VerificationPage() {
  const [query] = useSearchParams();
  const [changedTo, setChangedTo] = useState<string>();

  return (
    <Entrance>
      {changedTo ? (
        <Changed email={changedTo} />
      ) : (
        <MailedLink
          token={query.get("token")}
          kinds={["verification", "email_change"]}
          whenOwned={({ kind, email }) =>
            kind === "verification" ? <Verified /> : <Changed email={email} />
          }
        >
          {(valid) =>
            valid.link.kind === "verification" ? (
              <Verifying {...valid} />
            ) : (
              <ConfirmAtOnce
                {...valid}
                onDone={() => setChangedTo(valid.link.email)}
              />
            )
          }
        </MailedLink>
      )}
    </Entrance>
  );
}

function Verifying(valid: ValidLink) {
  const t = useTexts();
  const user = useOptionalUser();
  const { email } = valid.link;

  if (!user) return <ConfirmByPassword {...valid} />;
  if (user.email === email) return <ConfirmAtOnce {...valid} />;
  return (
    <Prompt title={t("verifyTitle")} text={t("verifyFor", { email })}>
      <SignOutFirst email={user.email} />
    </Prompt>
  );
}

function Verified() {
  const t = useTexts();
  useOnce(() => toast.success(t("verified")));
  return <Navigate to="/onboard" replace />;
}

function Changed({ email }: { email: string }) {
  const t = useTexts();
  return <LinkDone title={t("changed")} text={t("changedText", { email })} />;
}
