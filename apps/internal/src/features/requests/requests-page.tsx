import { writeFilters, type InboxRow } from "@ronda/contract";
import {
  ASSESSMENT_TYPES,
  PROGRAM_TYPE_LABELS,
  REQUEST_KIND_LABELS,
  REQUEST_KINDS,
  REQUEST_STATUS_LABELS,
  REQUEST_STATUSES,
  requestPath,
} from "@ronda/domain";
import {
  DataTable,
  NoValue,
  optionsOf,
  Page,
  RowTitle,
  useLanguage,
  useListState,
  type Column,
} from "@ronda/ui";
import { useRequestColumns, useRequestTexts } from "@ronda/views";
import { useInbox } from "../../requests/waiting";
import { useTexts } from "./texts";

export function RequestsPage() {
  const t = useTexts();
  const common = useRequestTexts();
  const language = useLanguage();
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: common("status"),
        options: optionsOf(REQUEST_STATUSES, REQUEST_STATUS_LABELS, language),
      },
      {
        field: "service",
        type: "selectmultiple",
        label: common("service"),
        options: optionsOf(ASSESSMENT_TYPES, PROGRAM_TYPE_LABELS, language),
      },
      {
        field: "kind",
        type: "selectmultiple",
        label: t("kind"),
        options: optionsOf(REQUEST_KINDS, REQUEST_KIND_LABELS, language),
      },
    ],
    sorts: [{ field: "created_at", label: common("date") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters(values);

  const columns: Column<InboxRow>[] = [
    {
      id: "request",
      header: common("request"),
      cell: ({ _id, company_name, kind, reference }) => (
        <RowTitle
          title={company_name}
          to={requestPath(_id)}
          caption={`${REQUEST_KIND_LABELS[kind][language]} · ${reference}`}
        />
      ),
    },
    {
      id: "service",
      header: common("service"),
      minWidth: 200,
      cell: ({ service }) =>
        service ? PROGRAM_TYPE_LABELS[service][language] : <NoValue />,
    },
    ...useRequestColumns(),
  ];

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <DataTable
        label={t("title")}
        searchLabel={t("search")}
        list={list}
        query={useInbox({ query: { page, limit, sort, search, q } })}
        rows={(data) => data.request}
        columns={columns}
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Page>
  );
}
