import type { CompanyRole } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, RowActions } from "@ronda/ui";
import { useState } from "react";
import { useDeleteRole } from "../endpoints";
import { RoleDialog } from "./role-dialog";
import { useTexts } from "./texts";

export function RoleActions({ role }: { role: CompanyRole }) {
  const t = useTexts();
  const [open, setOpen] = useState<"edit" | "delete">();
  const [send, { isLoading }] = useDeleteRole();
  const close = () => setOpen(undefined);
  const allowed = role.allowed_actions.filter((action) => action !== "assign");
  if (allowed.length === 0) return null;

  async function remove() {
    const { error } = await send({ params: { id: role._id } });
    close();
    if (!error) toast.success(t("deleted"));
  }

  return (
    <>
      <RowActions
        subject={role.name}
        actions={allowed.map((action) => ({
          label: t(action),
          onClick: () => setOpen(action),
        }))}
      />
      {open === "edit" && <RoleDialog role={role} onClose={close} />}
      <ConfirmDialog
        destructive
        open={open === "delete"}
        title={t("deleteTitle", { name: role.name })}
        description={t("deleteHint")}
        confirmLabel={t("delete")}
        loading={isLoading}
        onConfirm={remove}
        onClose={close}
      />
    </>
  );
}
