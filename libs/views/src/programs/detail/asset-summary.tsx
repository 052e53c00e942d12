import type { ResponseOf, summariseFindings } from "@ronda/contract";
import {
  ASSET_TYPE_LABELS,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
} from "@ronda/domain";
import {
  EmptyState,
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  RowTitle,
  Section,
  useFormatNumber,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { useAssetSummary } from "../endpoints";
import { useTexts } from "./texts";

type Row = ResponseOf<typeof summariseFindings>["summary"][number];

const COUNTED = ["informational", ...SEVERITY_BANDS] as const;

export function AssetSummary({ programId }: { programId: string }) {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const query = useAssetSummary({
    body: { type: "asset-severity", program: programId },
  });

  const columns: Column<Row>[] = [
    {
      id: "asset",
      header: t("asset"),
      cell: ({ _id }) => (
        <RowTitle
          title={_id.name}
          caption={ASSET_TYPE_LABELS[_id.asset_type][language]}
        />
      ),
    },
    ...COUNTED.map((severity): Column<Row> => ({
      id: severity,
      header: SEVERITY_LABELS[severity][language],
      align: "right",
      cell: (row) => formatNumber(row[severity]),
    })),
    {
      id: "total",
      header: t("total"),
      align: "right",
      cell: (row) => <b>{formatNumber(row.total)}</b>,
    },
  ];

  return (
    <Section flush title={t("byAsset")} description={t("byAssetHint")}>
      <QueryState query={query} skeleton={<RowsSkeleton rows={3} />}>
        {({ summary }) =>
          summary.length > 0 ? (
            <ResponsiveTable
              label={t("byAsset")}
              columns={columns}
              rows={summary}
              rowKey={(row) => row._id.asset}
            />
          ) : (
            <EmptyState title={t("noSummary")} />
          )
        }
      </QueryState>
    </Section>
  );
}
