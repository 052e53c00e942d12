import { writeFilters } from "@ronda/contract";
import { DataTable, useListState } from "@ronda/ui";
import { useProgramColumns, useProgramRows } from "@ronda/views";
import { useTexts } from "./texts";

export function CompanyPrograms({ id }: { id: string }) {
  const t = useTexts();
  const list = useListState({
    filters: [],
    sorts: [
      { field: "created_at", label: t("created") },
      { field: "name", label: t("name"), ascendingFirst: true },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search } = list;

  return (
    <DataTable
      label={t("programs")}
      searchLabel={t("searchPrograms")}
      list={list}
      query={useProgramRows({
        query: { page, limit, sort, search, q: writeFilters({ company: id }) },
      })}
      rows={(data) => data.bugbountyprogram}
      columns={useProgramColumns({ money: true })}
      empty={{ title: t("noPrograms"), description: t("noProgramsHint") }}
    />
  );
}
