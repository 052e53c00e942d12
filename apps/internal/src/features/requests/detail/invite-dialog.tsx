import { contractResolver, showFieldErrors } from "@ronda/api-client";
import {
  inviteContact,
  type ProjectRequest,
  type RequestOf,
} from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useInviteContact } from "../endpoints";
import { useTexts } from "./texts";

type Values = RequestOf<typeof inviteContact>["body"];

interface InviteDialogProps {
  request: ProjectRequest;
  onClose: () => void;
}

export function InviteDialog({ request, onClose }: InviteDialogProps) {
  const t = useTexts();
  const { _id: id, invitation, contact, company_name } = request;
  const [invite] = useInviteContact();
  const form = useForm<Values>({
    resolver: contractResolver(inviteContact.body),
    defaultValues: {
      company_name: invitation?.company_name ?? company_name,
      email: invitation?.email ?? contact.email ?? "",
    },
  });

  async function send(body: Values) {
    const { error } = await invite({ params: { id }, body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("invited"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("invite")}
      description={t("inviteEffect")}
      confirmLabel={t("sendInvitation")}
      onSubmit={send}
      onClose={onClose}
    >
      <FormTextField name="company_name" label={t("companyName")} autoFocus />
      <FormTextField name="email" type="email" label={t("email")} />
    </FormDialog>
  );
}
