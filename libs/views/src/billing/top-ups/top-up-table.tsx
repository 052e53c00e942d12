import Receipt from "@mui/icons-material/ReceiptLongOutlined";
import { useUser } from "@ronda/auth";
import { writeFilters, type TopUp } from "@ronda/contract";
import { isStaff, TOP_UP_STATUS_LABELS, TOP_UP_STATUSES } from "@ronda/domain";
import {
  DataTable,
  optionsOf,
  timesOf,
  useLanguage,
  useListState,
  type Column,
} from "@ronda/ui";
import { useTopUps } from "../endpoints";
import { useTexts } from "./texts";
import { useTopUpColumns } from "./use-top-up-columns";

const MAX_DAYS = 366;

interface TopUpTableProps {
  /** For staff: only this company's. */
  companyId?: string;
  /** Columns after the usual ones. */
  columns?: Column<TopUp>[];
}

/** Top-ups, with their filters in the address: one list a page. */
export function TopUpTable({ companyId, columns = [] }: TopUpTableProps) {
  const t = useTexts();
  const language = useLanguage();
  const spansCompanies = isStaff(useUser().role) && !companyId;
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: optionsOf(TOP_UP_STATUSES, TOP_UP_STATUS_LABELS, language),
      },
      {
        field: "unpaid",
        type: "select",
        label: t("balance"),
        options: [
          { value: "true", label: t("stillOwed") },
          { value: "false", label: t("nothingOwed") },
        ],
      },
      {
        field: "date",
        type: "daterange",
        label: t("issued"),
        maxDays: MAX_DAYS,
      },
    ],
    sorts: [
      { field: "created_at", label: t("issued") },
      { field: "total", label: t("total") },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const { from, to } = timesOf(values.date);
  const q = writeFilters({
    status: values.status,
    unpaid: values.unpaid,
    company: companyId,
    created_from: from,
    created_to: to,
  });

  return (
    <DataTable
      label={t("topUps")}
      searchLabel={t(spansCompanies ? "searchAll" : "search")}
      list={list}
      query={useTopUps({ query: { page, limit, sort, search, q } })}
      rows={(data) => data.topup}
      columns={[...useTopUpColumns(spansCompanies), ...columns]}
      empty={{
        icon: <Receipt />,
        title: t("none"),
        description: t("noneHint"),
      }}
    />
  );
}
