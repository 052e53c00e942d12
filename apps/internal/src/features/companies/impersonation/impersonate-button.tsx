import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { isApiError } from "@ronda/api-client";
import { impersonate } from "@ronda/auth";
import { IMPERSONATION_SECONDS, type ManagedMember } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { ReasonDialog } from "../../../accounts/reason-dialog";
import { useTexts } from "./texts";

/** Nothing, for a member whom the reader may not impersonate. */
export function ImpersonateButton({ member }: { member: ManagedMember }) {
  const t = useTexts();
  const [isAsking, setAsking] = useState(false);
  const title = t("impersonateNamed", { name: visibleText(member.full_name) });
  if (!member.allowed_actions.includes("impersonate")) return null;

  async function start(reason: string) {
    try {
      await impersonate({ user_id: member._id, reason });
    } catch (error) {
      if (isApiError(error)) toast.error(error.message);
      throw error;
    }
  }

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        aria-label={title}
        onClick={() => setAsking(true)}
      >
        {t("impersonate")}
      </Button>
      {isAsking && (
        <ReasonDialog
          title={title}
          description={
            <Box
              component="ul"
              sx={{ m: 0, pl: 2.5, "& li + li": { mt: 0.5 } }}
            >
              <li>{t("allows", { minutes: IMPERSONATION_SECONDS / 60 })}</li>
              <li>{t("forbids")}</li>
              <li>{t("recorded")}</li>
            </Box>
          }
          hint={t("reasonHint")}
          confirmLabel={t("start")}
          onConfirm={start}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
