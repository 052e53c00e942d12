import Box from "@mui/material/Box";
import type { SurfaceChange } from "@ronda/contract";
import {
  InlineError,
  Pager,
  ResponsiveTable,
  RowTitle,
  Section,
  Tag,
  useDialogPaging,
  useFormatNumber,
  type Column,
} from "@ronda/ui";
import { useSurfaceChanges } from "./endpoints";
import { Sources } from "./sources";
import { useTexts } from "./texts";

/** What appeared and went in a finished scan. Most scans change nothing. */
export function SurfaceChanges({ scan }: { scan: string }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  // The address holds the paging of the scan's vulnerabilities.
  const { page, limit, update } = useDialogPaging();
  const query = useSurfaceChanges({
    params: { id: scan },
    query: { page, limit },
  });
  const { data } = query;

  if (query.isError) {
    return (
      <Section title={t("changes")}>
        <InlineError onRetry={query.refetch} />
      </Section>
    );
  }
  if (!data?.count) return null;

  const columns: Column<SurfaceChange>[] = [
    {
      id: "name",
      header: t("name"),
      cell: ({ name }) => <RowTitle title={name} />,
    },
    {
      id: "source",
      header: t("source"),
      minWidth: 200,
      cell: ({ sources }) => <Sources sources={sources} />,
    },
    {
      id: "change",
      header: t("change"),
      onCard: "bare",
      cell: ({ change }) => (
        <Tag dot tone={change === "appeared" ? "warning" : "neutral"}>
          {t(change)}
        </Tag>
      ),
    },
  ];

  return (
    <Section
      flush
      title={t("changes")}
      description={t("changeCounts", {
        appeared: formatNumber(data.appeared),
        gone: formatNumber(data.gone),
      })}
    >
      <ResponsiveTable
        label={t("changes")}
        columns={columns}
        rows={data.change}
        rowKey={(row) => row._id}
      />
      {data.totalPage > 1 && (
        <Box sx={{ p: 2, borderTop: 1, borderColor: "divider" }}>
          <Pager
            page={page}
            limit={limit}
            count={data.count}
            onChange={update}
          />
        </Box>
      )}
    </Section>
  );
}
