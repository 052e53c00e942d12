import Button from "@mui/material/Button";
import { writeFilters } from "@ronda/contract";
import { ROLE_LABELS, STAFF_ROLES } from "@ronda/domain";
import {
  DataTable,
  optionsOf,
  Page,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { InvitationList } from "@ronda/views";
import { useState } from "react";
import { useSuspensionFilter } from "../../accounts/suspension";
import { useStaff } from "./endpoints";
import { InviteDialog } from "./invite-dialog";
import { useTexts } from "./texts";
import { useStaffColumns } from "./use-staff-columns";

export function StaffPage() {
  const t = useTexts();
  const language = useLanguage();
  const [isInviting, setInviting] = useState(false);
  const list = useListState({
    filters: [
      {
        field: "role",
        type: "selectmultiple",
        label: t("role"),
        options: optionsOf(STAFF_ROLES, ROLE_LABELS, language),
      },
      useSuspensionFilter(),
    ],
    sorts: [{ field: "full_name", label: t("name"), ascendingFirst: true }],
    defaultSort: "full_name",
  });
  const { page, limit, sort, search, values } = list;
  const staff = useStaff({
    query: { page, limit, sort, search, q: writeFilters(values) },
  });
  const roles = staff.data?.assignable_roles ?? [];

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        <Button
          variant="contained"
          disabled={roles.length === 0}
          onClick={() => setInviting(true)}
        >
          {t("invite")}
        </Button>
      }
    >
      <DataTable
        label={t("title")}
        searchLabel={t("search")}
        list={list}
        query={staff}
        rows={(data) => data.admin}
        columns={useStaffColumns(roles)}
        empty={{ title: t("empty") }}
      />
      <InvitationList />
      {isInviting && (
        <InviteDialog roles={roles} onClose={() => setInviting(false)} />
      )}
    </Page>
  );
}
