import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { inviteStaff, type RequestOf } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useInvite } from "./endpoints";
import { RoleField, type StaffRole } from "./role-field";
import { useTexts } from "./texts";

type Values = RequestOf<typeof inviteStaff>["body"];

export function InviteDialog(props: {
  roles: StaffRole[];
  onClose: () => void;
}) {
  const { roles, onClose } = props;
  const t = useTexts();
  const [invite] = useInvite();
  const form = useForm<Values>({
    resolver: contractResolver(inviteStaff.body),
    // The role that can do least, so that a slip grants nothing much.
    defaultValues: { email: "", role: "finance" },
  });

  async function send(body: Values) {
    const { error } = await invite({ body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("invited", { email: body.email.trim() }));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("invite")}
      description={t("inviteEffect")}
      confirmLabel={t("send")}
      onSubmit={send}
      onClose={onClose}
    >
      <FormTextField
        name="email"
        type="email"
        label={t("email")}
        autoComplete="off"
        required
        autoFocus
      />
      <RoleField roles={roles} />
    </FormDialog>
  );
}
