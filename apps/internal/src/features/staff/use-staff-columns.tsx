import type { StaffMember } from "@ronda/contract";
import { ROLE_LABELS } from "@ronda/domain";
import { useLanguage, type Column } from "@ronda/ui";
import { useAccountColumns } from "../../accounts/use-account-columns";
import type { StaffRole } from "./role-field";
import { StaffActions } from "./staff-actions";
import { useTexts } from "./texts";

export function useStaffColumns(roles: StaffRole[]): Column<StaffMember>[] {
  const t = useTexts();
  const language = useLanguage();
  const { name, standing, twoFactor, lastSignIn } = useAccountColumns();

  return [
    name,
    {
      id: "role",
      header: t("role"),
      cell: (member) => ROLE_LABELS[member.role][language],
    },
    standing,
    twoFactor,
    lastSignIn,
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "bare",
      cell: (member) => <StaffActions member={member} roles={roles} />,
    },
  ];
}
