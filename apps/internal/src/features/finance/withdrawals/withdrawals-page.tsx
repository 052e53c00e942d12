import Button from "@mui/material/Button";
import { writeFilters } from "@ronda/contract";
import { WITHDRAWAL_STATUS_LABELS, WITHDRAWAL_STATUSES } from "@ronda/domain";
import {
  createdWithin,
  DataTable,
  optionsOf,
  Page,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { Link } from "react-router-dom";
import { BATCHES_PATH } from "../../../money/paths";
import { useWithdrawals } from "../endpoints";
import { useListTexts } from "../texts";
import { useDateFilter } from "../use-date-filter";
import { useOwnerFilter } from "../use-owner-filter";
import { useTexts } from "./texts";
import { useWithdrawalColumns } from "./use-withdrawal-columns";

export function WithdrawalsPage() {
  const t = useTexts();
  const common = useListTexts();
  const language = useLanguage();
  const guardian = useOwnerFilter(t("guardian"), ["guardian"]);
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: common("status"),
        options: optionsOf(
          WITHDRAWAL_STATUSES,
          WITHDRAWAL_STATUS_LABELS,
          language,
        ),
      },
      guardian.filter,
      useDateFilter(),
    ],
    sorts: [
      { field: "created_at", label: t("requested") },
      { field: "amount", label: t("amount") },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters({
    status: values.status,
    guardian: guardian.id,
    ...createdWithin({ date: values.date }),
  });

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        <Button component={Link} to={BATCHES_PATH} variant="outlined">
          {t("toBatches")}
        </Button>
      }
    >
      <DataTable
        label={t("title")}
        searchLabel={t("search")}
        list={list}
        query={useWithdrawals({ query: { page, limit, sort, search, q } })}
        rows={(data) => data.withdraw}
        columns={useWithdrawalColumns()}
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Page>
  );
}
