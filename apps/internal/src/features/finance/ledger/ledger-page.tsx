import { fetchFile } from "@ronda/api-client";
import { exportLedger, writeFilters } from "@ronda/contract";
import {
  ENTRY_KINDS,
  ENTRY_LABELS,
  LEDGER_ACCOUNT_LABELS,
  LEDGER_ACCOUNTS,
} from "@ronda/domain";
import {
  createdWithin,
  DataTable,
  optionsOf,
  Page,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { SheetMenu } from "@ronda/views";
import { LedgerTotals } from "../../../money/ledger-totals";
import { useLedger } from "../endpoints";
import { useListTexts } from "../texts";
import { useDateFilter } from "../use-date-filter";
import { useOwnerFilter } from "../use-owner-filter";
import { useTexts } from "./texts";
import { useEntryColumns } from "./use-entry-columns";

// Points share the ledger, but are not money and are not listed.
const KINDS = ENTRY_KINDS.filter((kind) => kind !== "referral");
const ACCOUNTS = LEDGER_ACCOUNTS.filter((kind) => !kind.startsWith("points"));

export function LedgerPage() {
  const t = useTexts();
  const common = useListTexts();
  const language = useLanguage();
  const owner = useOwnerFilter(t("owner"), ["company", "guardian", "program"]);
  const list = useListState({
    filters: [
      {
        field: "kind",
        type: "selectmultiple",
        label: common("kind"),
        options: optionsOf(KINDS, ENTRY_LABELS, language),
      },
      {
        field: "account",
        type: "selectmultiple",
        label: t("account"),
        options: optionsOf(ACCOUNTS, LEDGER_ACCOUNT_LABELS, language),
      },
      {
        field: "flow",
        type: "select",
        label: t("flow"),
        options: [
          { value: "in", label: t("moneyIn") },
          { value: "out", label: t("moneyOut") },
        ],
      },
      owner.filter,
      useDateFilter(),
    ],
    sorts: [{ field: "created_at", label: common("date") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters({
    kind: values.kind,
    account: values.account,
    flow: values.flow,
    owner: owner.id,
    ...createdWithin({ date: values.date }),
  });
  // Companies and guardians add entries too, and staff are not told of each.
  const query = useLedger(
    { query: { page, limit, sort, search, q } },
    { refetchOnMountOrArgChange: true },
  );

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <LedgerTotals q={q} search={search} />
      <DataTable
        label={t("title")}
        searchLabel={t("search")}
        list={list}
        query={query}
        rows={(data) => data.entry}
        columns={useEntryColumns()}
        empty={{ title: t("empty"), description: t("emptyHint") }}
        actions={
          <SheetMenu
            disabled={query.currentData?.count === 0}
            name={t("fileName")}
            fetch={(format) =>
              fetchFile(exportLedger, { query: { q, search, format } })
            }
          />
        }
      />
    </Page>
  );
}
