import { contractResolver } from "@ronda/api-client";
import { reloadUser } from "@ronda/auth";
import { createRole, type CompanyRole } from "@ronda/contract";
import type { Grant } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { showRefusal } from "@ronda/views";
import { useForm } from "react-hook-form";
import { useCreateRole, useUpdateRole } from "../endpoints";
import { withoutImplied } from "./grant-choices";
import { PermissionsField } from "./permissions-field";
import { useTexts } from "./texts";

interface Values {
  name: string;
  permissions: Grant[];
}

interface RoleDialogProps {
  /** Without one, a new role is made. */
  role?: CompanyRole;
  onClose: () => void;
}

export function RoleDialog({ role, onClose }: RoleDialogProps) {
  const t = useTexts();
  const [create] = useCreateRole();
  const [update] = useUpdateRole();
  const form = useForm<Values>({
    defaultValues: {
      name: role?.name ?? "",
      permissions: role?.permissions ?? [],
    },
    resolver: contractResolver(createRole.body),
  });
  const count = role?.member_count ?? 0;

  async function save({ name, permissions }: Values) {
    const body = { name, permissions: withoutImplied(permissions) };
    const { error } = await (role
      ? update({ params: { id: role._id }, body })
      : create({ body }));
    if (error) return showRefusal(form, error);
    toast.success(t("saved"));
    onClose();
    // The role may be the reader's own.
    if (role) await reloadUser();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="md"
      title={t(role ? "editRole" : "newRole")}
      description={count > 0 && t("appliesTo", { count })}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField
        name="name"
        label={t("name")}
        placeholder={t("nameExample")}
        required
        autoFocus
        autoComplete="off"
        sx={{ maxWidth: 360 }}
      />
      <PermissionsField />
    </FormDialog>
  );
}
