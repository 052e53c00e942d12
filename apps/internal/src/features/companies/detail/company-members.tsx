import { DataTable, useListState } from "@ronda/ui";
import { useMembers } from "../endpoints";
import { useMemberColumns } from "../use-member-columns";
import { useTexts } from "./texts";

export function CompanyMembers({ id }: { id: string }) {
  const t = useTexts();
  const { name, role, twoFactor, lastSignIn, actions } = useMemberColumns();
  const list = useListState({
    filters: [],
    sorts: [
      { field: "created_at", label: t("joined"), ascendingFirst: true },
      { field: "full_name", label: t("name"), ascendingFirst: true },
    ],
    defaultSort: "created_at",
  });
  const { page, limit, sort, search } = list;
  const members = useMembers({
    params: { id },
    query: { page, limit, sort, search },
  });
  const canAct = members.data?.member.some(
    (member) => member.allowed_actions.length > 0,
  );

  return (
    <DataTable
      label={t("members")}
      searchLabel={t("searchMembers")}
      list={list}
      query={members}
      rows={(data) => data.member}
      columns={[
        name,
        role,
        twoFactor,
        lastSignIn,
        ...(canAct ? [actions] : []),
      ]}
      empty={{ title: t("noMembers") }}
    />
  );
}
