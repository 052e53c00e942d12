import type { StaffMember } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { QuestionDialog } from "../../accounts/question-dialog";
import { useChangeRole, useRemove } from "./endpoints";
import { RoleField, type StaffRole } from "./role-field";
import { useTexts } from "./texts";

interface MemberDialogProps {
  member: StaffMember;
  onClose: () => void;
}

export function RoleDialog(props: MemberDialogProps & { roles: StaffRole[] }) {
  const { member, roles, onClose } = props;
  const t = useTexts();
  const [changeRole] = useChangeRole();
  const form = useForm({ defaultValues: { role: member.role } });

  async function save(body: { role: StaffRole }) {
    const { error } = await changeRole({ params: { id: member._id }, body });
    if (error) return;
    toast.success(t("roleChanged"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("roleOf", { name: visibleText(member.full_name) })}
      description={t("roleEffect")}
      confirmLabel={t("change_role")}
      onSubmit={save}
      onClose={onClose}
    >
      <RoleField roles={roles} />
    </FormDialog>
  );
}

export function RemoveDialog({ member, onClose }: MemberDialogProps) {
  const t = useTexts();
  const [removeStaff] = useRemove();
  const name = visibleText(member.full_name);

  async function remove() {
    await removeStaff({ params: { id: member._id } }).unwrap();
    toast.success(t("removed", { name }));
  }

  return (
    <QuestionDialog
      destructive
      title={t("removeQuestion", { name })}
      description={t("removeEffect")}
      confirmLabel={t("remove")}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
