import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogContent from "@mui/material/DialogContent";
import DialogContentText from "@mui/material/DialogContentText";
import DialogTitle from "@mui/material/DialogTitle";
import { callApi, invalidate } from "@ronda/api-client";
import { createToken } from "@ronda/contract";
import { TOKEN_LIMITS, type TokenScope } from "@ronda/domain";
import {
  CopyButton,
  FormDialog,
  FormSelect,
  FormTextField,
  Snippet,
} from "@ronda/ui";
import { useState } from "react";
import { z } from "zod";
import {
  CurrentPasswordField,
  Refusal,
  showRefusalIn,
  useConfirmedForm,
} from "../confirming";
import { ScopesField } from "./scopes-field";
import { useTexts } from "./texts";

const LIFETIMES = [7, 30, 90, 180, TOKEN_LIMITS.days];

/** A select's value is text. */
const Fields = createToken.body.extend({ expires_in_days: z.string() });

interface NewTokenDialogProps {
  grantable: TokenScope[];
  onClose: () => void;
}

export function NewTokenDialog({ grantable, onClose }: NewTokenDialogProps) {
  const t = useTexts();
  const [secret, setSecret] = useState<string>();
  const form = useConfirmedForm(Fields, undefined, {
    scopes: [],
    expires_in_days: "90",
  });

  async function create(values: z.input<typeof Fields>) {
    const body = { ...values, expires_in_days: Number(values.expires_in_days) };
    // Not a mutation, which would pass the secrets through the store.
    setSecret((await callApi(createToken, { body })).secret);
    invalidate(["Account"]);
  }

  if (secret) return <SecretDialog secret={secret} onKept={onClose} />;
  return (
    <FormDialog
      title={t("create")}
      description={t("createText")}
      confirmLabel={t("confirm")}
      maxWidth="md"
      form={form}
      onSubmit={(values) => create(values).catch(showRefusalIn(form))}
      onClose={onClose}
    >
      <Box
        sx={{ display: "grid", gridTemplateColumns: { sm: "2fr 1fr" }, gap: 2 }}
      >
        <FormTextField
          name="name"
          label={t("name")}
          helperText={t("nameHint")}
          autoComplete="off"
          autoFocus
        />
        <FormSelect
          name="expires_in_days"
          label={t("lifetime")}
          options={LIFETIMES.map((days) => ({
            value: String(days),
            label: t("days", { days }),
          }))}
        />
      </Box>
      <ScopesField grantable={grantable} />
      <CurrentPasswordField autoFocus={false} />
      <Refusal />
    </FormDialog>
  );
}

/** Closed by its own button alone: a stray key or click would lose the secret. */
function SecretDialog(props: { secret: string; onKept: () => void }) {
  const t = useTexts();
  return (
    <Dialog open maxWidth="sm" fullWidth>
      <DialogTitle>{t("made")}</DialogTitle>
      <DialogContent sx={{ pb: 3 }}>
        <DialogContentText sx={{ mb: 2 }}>{t("madeText")}</DialogContentText>
        <Snippet text={props.secret}>
          <CopyButton text={props.secret} variant="contained" />
          <Button variant="outlined" onClick={props.onKept}>
            {t("kept")}
          </Button>
        </Snippet>
      </DialogContent>
    </Dialog>
  );
}
