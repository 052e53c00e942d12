import Alert from "@mui/material/Alert";
import Skeleton from "@mui/material/Skeleton";
import Stack from "@mui/material/Stack";
import { callApi } from "@ronda/api-client";
import { forgetSession, useUser } from "@ronda/auth";
import {
  deleteAccount,
  type deletionPreview,
  type ResponseOf,
} from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { PlainText, QueryState, Section } from "@ronda/ui";
import { useState } from "react";
import { ConfirmedDialog } from "../confirming";
import { useDeletionPreview } from "../endpoints";
import { InPersonButton } from "../in-person";
import { SettingRow } from "../setting-row";
import { useTexts } from "./texts";

export function DeletionSection() {
  const t = useTexts();

  return (
    <Section title={t("deletion")} flush>
      <SettingRow title={t("goes")}>{t("goesText")}</SettingRow>
      <SettingRow title={t("stays")}>{t("staysText")}</SettingRow>
      <Stack
        spacing={1.5}
        sx={{ px: 2, py: 1.5, borderTop: 1, borderColor: "divider" }}
      >
        <QueryState
          query={useDeletionPreview()}
          skeleton={<Skeleton width={140} height={32} />}
          inline
        >
          {(preview) => <Deletion {...preview} />}
        </QueryState>
      </Stack>
    </Section>
  );
}

function Deletion(preview: ResponseOf<typeof deletionPreview>) {
  const { obstacle, undecided_findings: count } = preview;
  const t = useTexts();
  const { email } = useUser();
  const [isOpen, setOpen] = useState(false);
  const undecided = count > 0 && (
    <Alert severity="warning">{t("undecided", { count })}</Alert>
  );

  return (
    <>
      {obstacle ? (
        <Alert severity="info">
          <PlainText>{obstacle}</PlainText>
        </Alert>
      ) : (
        undecided
      )}
      <InPersonButton
        color="error"
        disabled={obstacle !== null}
        onClick={() => setOpen(true)}
        sx={{ alignSelf: "flex-start" }}
      >
        {t("delete")}
      </InPersonButton>
      {isOpen && (
        <ConfirmedDialog
          title={t("deleteTitle")}
          description={t("deleteText", { email })}
          confirmLabel={t("deleteForGood")}
          destructive
          body={deleteAccount.body}
          onSubmit={async (body) => {
            await callApi(deleteAccount, { body });
            forgetSession();
            toast.success(t("deleted"));
          }}
          onClose={() => setOpen(false)}
        >
          {undecided}
        </ConfirmedDialog>
      )}
    </>
  );
}
