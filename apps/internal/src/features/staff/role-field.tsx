import type { StaffMember } from "@ronda/contract";
import { ROLE_LABELS } from "@ronda/domain";
import { FormSelect, optionsOf, useLanguage } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import { useTexts } from "./texts";

export type StaffRole = StaffMember["role"];

/** Says what the chosen role allows. */
export function RoleField({ roles }: { roles: StaffRole[] }) {
  const t = useTexts();
  const role = useWatch<{ role: StaffRole }, "role">({ name: "role" });

  return (
    <FormSelect
      name="role"
      label={t("role")}
      options={optionsOf(roles, ROLE_LABELS, useLanguage())}
      helperText={t(role)}
    />
  );
}
