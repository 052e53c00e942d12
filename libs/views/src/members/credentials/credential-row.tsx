import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Program, TestCredential } from "@ronda/contract";
import { DateTime, PlainText, RowActions } from "@ronda/ui";
import { useState } from "react";
import { CredentialDialog } from "./credential-dialog";
import { DeleteCredential } from "./delete-credential";
import { SecretView } from "./secret-view";
import { useTexts } from "./texts";
import { useSecret } from "./use-secret";

const SHOWN_SECONDS = 60;

interface CredentialRowProps {
  program: Program;
  credential: TestCredential;
}

export function CredentialRow({ program, credential }: CredentialRowProps) {
  const { label, guardian, updated_at, allowed_actions } = credential;
  const t = useTexts();
  const shown = useSecret(credential, SHOWN_SECONDS);
  const edited = useSecret(credential);
  const [isReplacing, setReplacing] = useState(false);
  const [isDeleting, setDeleting] = useState(false);

  const buttons = {
    reveal: shown.secret
      ? { label: t("hide"), onClick: shown.hide }
      : { label: t("reveal"), onClick: shown.reveal, loading: shown.isLoading },
    edit: !allowed_actions.includes("reveal")
      ? { label: t("replace"), onClick: () => setReplacing(true) }
      : {
          label: t("edit"),
          loading: edited.isLoading,
          onClick: () => {
            shown.hide();
            return edited.reveal();
          },
        },
    delete: { label: t("delete"), onClick: () => setDeleting(true) },
  };

  return (
    <Box
      role="listitem"
      sx={{ px: 2, py: 1.5, "& + &": { borderTop: 1, borderColor: "divider" } }}
    >
      <Box
        sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}
      >
        <Box sx={{ flex: "1 1 200px", minWidth: 0 }}>
          <Typography sx={{ fontWeight: 550 }}>
            <PlainText>{label}</PlainText>
          </Typography>
          <Typography variant="caption" component="p" color="textSecondary">
            {guardian
              ? t("onlyFor", { name: guardian.username ?? "–" })
              : t("everyone")}{" "}
            · {t("changed")} <DateTime value={updated_at} format="relative" />
          </Typography>
        </Box>
        <RowActions
          subject={label}
          actions={allowed_actions.map((action) => buttons[action])}
        />
      </Box>
      {shown.secret && (
        <SecretView secret={shown.secret} seconds={SHOWN_SECONDS} />
      )}
      {edited.secret && (
        <CredentialDialog
          program={program}
          existing={{ ...credential, ...edited.secret }}
          onClose={edited.hide}
        />
      )}
      {isReplacing && (
        <CredentialDialog
          program={program}
          existing={credential}
          onClose={() => setReplacing(false)}
        />
      )}
      <DeleteCredential
        open={isDeleting}
        credential={credential}
        onClose={() => setDeleting(false)}
      />
    </Box>
  );
}
