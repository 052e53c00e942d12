import { reloadUser, useUser } from "@ronda/auth";
import type { TeamMember } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog } from "@ronda/ui";
import { showRefusal } from "@ronda/views";
import { useForm } from "react-hook-form";
import { useChangeRole } from "../endpoints";
import { RoleField } from "./role-field";
import { useTexts } from "./texts";

interface ChangeRoleDialogProps {
  member: TeamMember;
  onClose: () => void;
}

export function ChangeRoleDialog({ member, onClose }: ChangeRoleDialogProps) {
  const t = useTexts();
  const isReader = useUser()._id === member._id;
  const [send] = useChangeRole();
  const form = useForm({ defaultValues: { role: member.role._id } });

  async function change(body: { role: string }) {
    if (body.role === member.role._id) return onClose();
    const { error } = await send({ params: { id: member._id }, body });
    if (error) return showRefusal(form, error);
    toast.success(t("roleChanged"));
    onClose();
    if (isReader) await reloadUser();
  }

  return (
    <FormDialog
      form={form}
      title={t("changeRoleTitle", { name: member.full_name })}
      description={t(isReader ? "changeOwnRoleHint" : "changeRoleHint")}
      confirmLabel={t("change_role")}
      onSubmit={change}
      onClose={onClose}
    >
      <RoleField />
    </FormDialog>
  );
}
