import Box from "@mui/material/Box";
import { callApi, invalidate } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { changeEmail } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormTextField, Tag } from "@ronda/ui";
import { useState } from "react";
import { ConfirmedDialog } from "../confirming";
import { InPersonButton } from "../in-person";
import { SettingRow } from "../setting-row";
import { useTexts } from "./texts";

export function EmailRow({ pending }: { pending: string | null }) {
  const t = useTexts();
  const { email } = useUser();
  const [isOpen, setOpen] = useState(false);

  return (
    <SettingRow
      title={t("email")}
      action={
        <InPersonButton onClick={() => setOpen(true)}>
          {t("changeEmail")}
        </InPersonButton>
      }
    >
      {email}
      {pending && (
        <Box sx={{ mt: 1 }}>
          <Tag tone="warning">{t("pending")}</Tag>{" "}
          {t("pendingEmail", { email: pending })}
        </Box>
      )}
      {isOpen && (
        <ConfirmedDialog
          title={t("changeEmail")}
          description={t("changeEmailText")}
          confirmLabel={t("sendLink")}
          body={changeEmail.body}
          onSubmit={async (body) => {
            await callApi(changeEmail, { body });
            invalidate(["Account"]);
            setOpen(false);
            toast.success(t("linkSent"));
          }}
          onClose={() => setOpen(false)}
        >
          <FormTextField
            name="email"
            type="email"
            label={t("newEmail")}
            autoComplete="off"
          />
        </ConfirmedDialog>
      )}
    </SettingRow>
  );
}
