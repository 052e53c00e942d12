import History from "@mui/icons-material/HistoryRounded";
import { useUser } from "@ronda/auth";
import { writeFilters } from "@ronda/contract";
import { isStaff } from "@ronda/domain";
import { DataTable, timesOf, useListState } from "@ronda/ui";
import { useAuditEntries } from "./endpoints";
import { useTexts } from "./texts";
import { useAuditColumns } from "./use-audit-columns";
import { useAuditFilters } from "./use-audit-filters";

interface AuditLogProps {
  /** Only this company's entries, by its id. */
  company?: string;
  /** Only the entries by or about this person, by their id. */
  person?: string;
}

/** Who did what and when. It keeps its filters in the address: one list a page. */
export function AuditLog(fixed: AuditLogProps) {
  const t = useTexts();
  const spansCompanies =
    isStaff(useUser().role) && !fixed.company && !fixed.person;
  const list = useListState({
    filters: useAuditFilters(spansCompanies),
    sorts: [{ field: "created_at", label: t("time") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const { from, to } = timesOf(values.date);
  const q = writeFilters({
    category: values.category,
    is_impersonated: values.impersonated,
    company: fixed.company ?? values.company,
    person: fixed.person,
    created_from: from,
    created_to: to,
  });
  // Nearly every write adds an entry, so no cached answer is ever fresh.
  const query = useAuditEntries(
    { query: { page, limit, sort, search, q } },
    { refetchOnMountOrArgChange: true },
  );

  return (
    <DataTable
      label={t("title")}
      searchLabel={t("search")}
      list={list}
      query={query}
      rows={(data) => data.entry}
      columns={useAuditColumns(spansCompanies)}
      empty={{
        icon: <History />,
        title: t("empty"),
        description: t("emptyHint"),
      }}
    />
  );
}
