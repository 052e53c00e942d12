import { callApi } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { changePassword } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { NewPasswordField, withPasswordRule } from "@ronda/ui";
import { useState } from "react";
import { ConfirmedDialog } from "../confirming";
import { showChangedAccount } from "../endpoints";
import { InPersonButton } from "../in-person";
import { SettingRow } from "../setting-row";
import { useTexts } from "./texts";

export function PasswordRow() {
  const t = useTexts();
  const { has_password } = useUser();
  const [isOpen, setOpen] = useState(false);
  const action = t(has_password ? "changePassword" : "setPassword");

  return (
    <SettingRow
      title={t("password")}
      action={
        <InPersonButton onClick={() => setOpen(true)}>{action}</InPersonButton>
      }
    >
      {t(has_password ? "hasPassword" : "noPassword")}
      {isOpen && (
        <ConfirmedDialog
          title={action}
          description={t("passwordText")}
          confirmLabel={t("savePassword")}
          body={changePassword.body}
          withRule={withPasswordRule}
          onSubmit={async (body) => {
            await callApi(changePassword, { body });
            setOpen(false);
            toast.success(t("passwordSaved"));
            await showChangedAccount();
          }}
          onClose={() => setOpen(false)}
        >
          <NewPasswordField name="password" label={t("newPassword")} />
        </ConfirmedDialog>
      )}
    </SettingRow>
  );
}
