import PersonAdd from "@mui/icons-material/PersonAddAltOutlined";
import Button from "@mui/material/Button";
import { contractResolver } from "@ronda/api-client";
import { inviteMember, type RequestOf } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { showRefusal } from "@ronda/views";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useInvite } from "../endpoints";
import { RoleField } from "./role-field";
import { useTexts } from "./texts";

type Values = RequestOf<typeof inviteMember>["body"];

export function InviteButton() {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button
        variant="contained"
        startIcon={<PersonAdd />}
        onClick={() => setOpen(true)}
      >
        {t("invite")}
      </Button>
      {isOpen && <InviteDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function InviteDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [send] = useInvite();
  const form = useForm<Values>({
    defaultValues: { email: "", role: "" },
    resolver: contractResolver(inviteMember.body),
  });

  async function invite(body: Values) {
    const { error } = await send({ body });
    if (error) return showRefusal(form, error);
    toast.success(t("invited"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("inviteTitle")}
      description={t("inviteHint")}
      confirmLabel={t("send")}
      onSubmit={invite}
      onClose={onClose}
    >
      <FormTextField
        name="email"
        type="email"
        label={t("email")}
        required
        autoFocus
        autoComplete="off"
      />
      <RoleField />
    </FormDialog>
  );
}
