import { DataTable, type EmptyStateProps } from "@ronda/ui";
import { useTexts } from "./texts";
import { useProgramColumns } from "./use-program-columns";
import { useProgramList, type ProgramListOptions } from "./use-program-list";

/** Programs as a company or staff manage them. */
export function ProgramTable({
  empty,
  types,
}: ProgramListOptions & { empty: EmptyStateProps }) {
  const t = useTexts();

  return (
    <DataTable
      {...useProgramList({ types })}
      label={t("programs")}
      searchLabel={t("search")}
      columns={useProgramColumns({ money: types?.includes("bbp") ?? true })}
      rows={(data) => data.bugbountyprogram}
      empty={empty}
    />
  );
}
