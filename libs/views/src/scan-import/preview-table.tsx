import Card from "@mui/material/Card";
import type { ScanPreview } from "@ronda/contract";
import type { ScanChange } from "@ronda/domain";
import { LongTable, RowTitle, SeverityTag, Tag, type Tone } from "@ronda/ui";
import { useTexts } from "./texts";

const TONES: Record<ScanChange, Tone> = {
  created: "error",
  reopened: "warning",
  closed: "success",
  merged: "info",
  updated: "neutral",
};

type Row = ScanPreview[number];

function placeOf({ asset, port, location, package: name }: Row): string {
  const host = [asset, port].filter(Boolean).join(":");
  return [host, location, name].filter(Boolean).join(" · ");
}

export function PreviewTable({ preview }: { preview: ScanPreview }) {
  const t = useTexts();

  return (
    <Card sx={{ flexShrink: 0 }}>
      <LongTable
        label={t("changes")}
        searchLabel={t("search")}
        rows={preview}
        rowKey={(row) => String(preview.indexOf(row))}
        textOf={(row) => `${row.title} ${placeOf(row)} ${t(row.change)}`}
        columns={[
          {
            id: "title",
            header: t("vulnerability"),
            cell: (row) => (
              <RowTitle title={row.title} caption={placeOf(row)} />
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
              <Tag dot tone={TONES[change]}>
                {t(change)}
              </Tag>
            ),
          },
        ]}
      />
    </Card>
  );
}
