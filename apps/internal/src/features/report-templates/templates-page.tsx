import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import type { ReportTemplate } from "@ronda/contract";
import {
  DateTime,
  Page,
  QueryState,
  ResponsiveTable,
  RowTitle,
  Section,
  type Column,
} from "@ronda/ui";
import { TagReference, useFieldLabel, useReportTemplates } from "@ronda/views";
import { useState } from "react";
import { TemplateActions } from "./template-actions";
import { useTexts } from "./texts";
import { UploadDialog } from "./upload-dialog";

export function TemplatesPage() {
  const t = useTexts();
  const templates = useReportTemplates();
  const columns = useColumns();
  const [isUploading, setUploading] = useState(false);

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        <Button variant="contained" onClick={() => setUploading(true)}>
          {t("upload")}
        </Button>
      }
    >
      <QueryState query={templates}>
        {({ data }) => (
          <Card>
            <ResponsiveTable
              label={t("title")}
              columns={columns}
              rows={data}
              rowKey={({ _id }) => _id}
            />
          </Card>
        )}
      </QueryState>
      <Section title={t("tags")} description={t("tagsHint")}>
        <TagReference />
      </Section>
      {isUploading && <UploadDialog onClose={() => setUploading(false)} />}
    </Page>
  );
}

function useColumns(): Column<ReportTemplate>[] {
  const t = useTexts();
  const labelOf = useFieldLabel();

  return [
    {
      id: "title",
      header: t("template"),
      cell({ title, form }) {
        const fields = Object.keys(form).map(labelOf).join(", ");
        return (
          <RowTitle
            title={title}
            caption={fields ? t("fields", { fields }) : t("noFields")}
          />
        );
      },
    },
    {
      id: "updated",
      header: t("updated"),
      minWidth: 180,
      cell: ({ updated_at }) =>
        updated_at ? <DateTime value={updated_at} /> : t("builtIn"),
    },
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (template) => <TemplateActions template={template} />,
    },
  ];
}
