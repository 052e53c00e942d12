import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { contractResolver } from "@ronda/api-client";
import { HelpCall, type Incident } from "@ronda/contract";
import {
  ConfirmDialog,
  DateTime,
  FormDialog,
  FormTextField,
  PlainText,
  Section,
} from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useCallStaff, useReleaseStaff } from "../endpoints";
import { useAccessTexts } from "./texts";

export function HelpCard({ incident }: { incident: Incident }) {
  const t = useAccessTexts();
  const [asked, ask] = useState<"call" | "release">();
  const { staff_called_at: calledAt, help_message: message } = incident;
  const action = calledAt ? "release" : "call";
  const isAllowed = incident.allowed_actions.includes(`${action}_staff`);
  const dialog = { id: incident._id, onClose: () => ask(undefined) };
  if (!calledAt && !isAllowed) return null;

  return (
    <Section
      title={t("help")}
      description={
        calledAt ? (
          <>
            {t("called")} <DateTime value={calledAt} />
          </>
        ) : (
          t("notCalled")
        )
      }
    >
      <Stack spacing={1.5} sx={{ alignItems: "start" }}>
        {message && (
          <Typography variant="body2">
            <PlainText>{message}</PlainText>
          </Typography>
        )}
        {isAllowed && (
          <Button size="small" variant="outlined" onClick={() => ask(action)}>
            {t(action)}
          </Button>
        )}
      </Stack>
      {asked === "call" && <CallDialog {...dialog} />}
      {asked === "release" && <ReleaseDialog {...dialog} />}
    </Section>
  );
}

interface DialogProps {
  id: string;
  onClose: () => void;
}

function CallDialog({ id, onClose }: DialogProps) {
  const t = useAccessTexts();
  const [send] = useCallStaff();
  const form = useForm<HelpCall>({
    resolver: contractResolver(HelpCall),
    defaultValues: { message: "" },
  });

  async function submit(body: HelpCall) {
    const { error } = await send({ params: { id }, body });
    if (error) showRefusal(form, error);
    else onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("callTitle")}
      confirmLabel={t("call")}
      onSubmit={submit}
      onClose={onClose}
    >
      <Alert severity="warning">{t("callWarning")}</Alert>
      <FormTextField
        autoFocus
        multiline
        minRows={3}
        name="message"
        label={t("message")}
      />
    </FormDialog>
  );
}

function ReleaseDialog({ id, onClose }: DialogProps) {
  const t = useAccessTexts();
  const [send, { isLoading }] = useReleaseStaff();

  return (
    <ConfirmDialog
      open
      title={t("releaseTitle")}
      description={t("releaseHint")}
      confirmLabel={t("release")}
      loading={isLoading}
      onConfirm={() => send({ params: { id } }).then(onClose)}
      onClose={onClose}
    />
  );
}
