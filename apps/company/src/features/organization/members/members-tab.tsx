import { writeFilters } from "@ronda/contract";
import {
  DataTable,
  QueryState,
  RowsSkeleton,
  useListState,
  type FilterOption,
} from "@ronda/ui";
import { InvitationList } from "@ronda/views";
import { useMembers, useRoles } from "../endpoints";
import { useTexts } from "./texts";
import { useMemberColumns } from "./use-member-columns";

export function MembersTab() {
  // The filter in the address can be read only once the roles are known.
  return (
    <QueryState query={useRoles()} skeleton={<RowsSkeleton />}>
      {({ role }) => (
        <>
          <MemberTable
            roles={role.map(({ _id, name }) => ({ value: _id, label: name }))}
          />
          <InvitationList />
        </>
      )}
    </QueryState>
  );
}

function MemberTable({ roles }: { roles: FilterOption[] }) {
  const t = useTexts();
  const list = useListState({
    filters: [
      {
        field: "role",
        type: "selectmultiple",
        label: t("role"),
        options: roles,
      },
    ],
    sorts: [
      { field: "full_name", label: t("name"), ascendingFirst: true },
      { field: "created_at", label: t("joined") },
    ],
    defaultSort: "full_name",
  });
  const { page, limit, sort, search, values } = list;
  const query = useMembers({
    query: { page, limit, sort, search, q: writeFilters(values) },
  });

  return (
    <DataTable
      label={t("members")}
      searchLabel={t("search")}
      list={list}
      query={query}
      rows={(data) => data.member}
      columns={useMemberColumns(query.data?.member ?? [])}
      empty={{ title: t("empty") }}
    />
  );
}
