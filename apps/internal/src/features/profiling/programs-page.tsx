import { writeFilters, type ProfilingRow } from "@ronda/contract";
import {
  PROFILING_STATUS_LABELS,
  PROFILING_STATUSES,
  profilingReviewPath,
  PROGRAM_STATUS_LABELS,
  PUBLISHED_STATUSES,
} from "@ronda/domain";
import {
  DataTable,
  optionsOf,
  Page,
  RowTitle,
  Tag,
  useFormatNumber,
  useLanguage,
  useListState,
  type Column,
} from "@ronda/ui";
import { ProgramStatusTag, useProfilingPrograms } from "@ronda/views";
import { useTexts } from "./texts";

export function ProgramsPage() {
  const t = useTexts();
  const language = useLanguage();
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: optionsOf(PUBLISHED_STATUSES, PROGRAM_STATUS_LABELS, language),
      },
    ],
    sorts: [
      { field: "waiting", label: PROFILING_STATUS_LABELS.waiting[language] },
      { field: "name", label: t("program"), ascendingFirst: true },
    ],
    defaultSort: "-waiting",
  });
  const { page, limit, sort, search, values } = list;
  const query = useProfilingPrograms({
    query: { page, limit, sort, search, q: writeFilters(values) },
  });

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <DataTable
        list={list}
        query={query}
        label={t("programs")}
        searchLabel={t("search")}
        columns={useColumns()}
        rows={(data) => data.profiling}
        empty={{ title: t("noPrograms"), description: t("noProgramsHint") }}
      />
    </Page>
  );
}

function useColumns(): Column<ProfilingRow>[] {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();

  return [
    {
      id: "name",
      header: t("program"),
      cell: ({ _id, name, company_name }) => (
        <RowTitle
          title={name}
          caption={company_name}
          to={profilingReviewPath(_id)}
        />
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: (program) => <ProgramStatusTag program={program} />,
    },
    ...PROFILING_STATUSES.map((status): Column<ProfilingRow> => ({
      id: status,
      header: PROFILING_STATUS_LABELS[status][language],
      align: "right",
      cell: (program) =>
        status === "waiting" && program.waiting > 0 ? (
          <Tag tone="warning">{formatNumber(program.waiting)}</Tag>
        ) : (
          formatNumber(program[status])
        ),
    })),
  ];
}
