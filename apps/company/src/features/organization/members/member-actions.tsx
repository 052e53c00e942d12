import type { TeamMember } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, PlainText, RowActions } from "@ronda/ui";
import { useState } from "react";
import { useRemoveMember } from "../endpoints";
import { ChangeRoleDialog } from "./change-role-dialog";
import { useTexts } from "./texts";

export function MemberActions({ member }: { member: TeamMember }) {
  const { _id: id, full_name: name, email } = member;
  const t = useTexts();
  const [open, setOpen] = useState<TeamMember["allowed_actions"][number]>();
  const [send, { isLoading }] = useRemoveMember();
  const close = () => setOpen(undefined);

  async function remove() {
    const { error } = await send({ params: { id } });
    close();
    if (!error) toast.success(t("removed"));
  }

  return (
    <>
      <RowActions
        subject={name}
        actions={member.allowed_actions.map((action) => ({
          label: t(action),
          onClick: () => setOpen(action),
        }))}
      />
      {open === "change_role" && (
        <ChangeRoleDialog member={member} onClose={close} />
      )}
      <ConfirmDialog
        destructive
        open={open === "remove"}
        title={t("removeTitle", { name })}
        description={<PlainText>{t("removeHint", { email })}</PlainText>}
        confirmLabel={t("remove")}
        loading={isLoading}
        onConfirm={remove}
        onClose={close}
      />
    </>
  );
}
