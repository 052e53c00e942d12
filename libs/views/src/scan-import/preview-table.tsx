import Card from "@mui/material/Card";
import type { ScanPreview } from "@ronda/contract";
import { LongTable, RowTitle, SeverityTag, Tag } from "@ronda/ui";
import { CHANGE_TONES } from "../scans/change-tones";
import { useTexts } from "./texts";

type Row = ScanPreview[number];

const captionOf = (row: Row) =>
  [
    row.particulars,
    row.asset,
    row.port && `port ${row.port}`,
    row.location,
    row.package,
  ]
    .filter(Boolean)
    .join(" · ");

export function PreviewTable({ preview }: { preview: ScanPreview }) {
  const t = useTexts();

  return (
    <Card sx={{ flexShrink: 0 }}>
      <LongTable
        label={t("changes")}
        searchLabel={t("search")}
        rows={preview}
        rowKey={(row) => String(preview.indexOf(row))}
        textOf={(row) => `${row.title} ${captionOf(row)} ${t(row.change)}`}
        columns={[
          {
            id: "title",
            header: t("vulnerability"),
            cell: (row) => (
              <RowTitle title={row.title} caption={captionOf(row)} />
            ),
          },
          {
            id: "severity",
            header: t("severity"),
            onCard: "bare",
            cell: ({ severity }) => <SeverityTag severity={severity} />,
          },
          {
            id: "change",
            header: t("change"),
            onCard: "bare",
            cell: ({ change }) => (
              <Tag dot tone={CHANGE_TONES[change]}>
                {t(change)}
              </Tag>
            ),
          },
        ]}
      />
    </Card>
  );
}
