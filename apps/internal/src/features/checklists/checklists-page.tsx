import Add from "@mui/icons-material/AddRounded";
import Upload from "@mui/icons-material/FileUploadOutlined";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import type { ChecklistTemplateRow } from "@ronda/contract";
import { ASSET_TYPE_LABELS, eitherLanguage } from "@ronda/domain";
import {
  DateTime,
  Page,
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  RowTitle,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { ChecklistImportDialog, useChecklistTemplates } from "@ronda/views";
import { useState } from "react";
import { Link } from "react-router-dom";
import { DefaultsSection } from "./defaults-section";
import { editorPath } from "./paths";
import { useTexts } from "./texts";

export function ChecklistsPage() {
  const t = useTexts();
  const query = useChecklistTemplates();
  const columns = useColumns();
  const [isImporting, setImporting] = useState(false);

  const actions = (
    <>
      <Button
        variant="outlined"
        startIcon={<Upload />}
        onClick={() => setImporting(true)}
      >
        {t("import")}
      </Button>
      <Button
        component={Link}
        to={editorPath()}
        variant="contained"
        startIcon={<Add />}
      >
        {t("add")}
      </Button>
    </>
  );

  return (
    <Page title={t("title")} subtitle={t("subtitle")} actions={actions}>
      <QueryState query={query} skeleton={<RowsSkeleton />}>
        {({ checklist: rows }) => (
          <>
            <Card>
              <ResponsiveTable
                label={t("title")}
                columns={columns}
                rows={rows}
                rowKey={({ _id }) => _id}
              />
            </Card>
            <DefaultsSection rows={rows} />
          </>
        )}
      </QueryState>
      {isImporting && (
        <ChecklistImportDialog onClose={() => setImporting(false)} />
      )}
    </Page>
  );
}

function useColumns(): Column<ChecklistTemplateRow>[] {
  const t = useTexts();
  const language = useLanguage();

  return [
    {
      id: "name",
      header: t("checklist"),
      cell({ _id, name, asset_types }) {
        const types = asset_types
          .map((type) => ASSET_TYPE_LABELS[type][language])
          .join(", ");
        return (
          <RowTitle
            title={eitherLanguage(name, language)}
            to={editorPath(_id)}
            caption={types && t("defaultFor", { types })}
          />
        );
      },
    },
    {
      id: "items",
      header: t("items"),
      align: "right",
      cell: ({ item_count }) => item_count,
    },
    {
      id: "updated",
      header: t("updated"),
      cell: ({ updated_at }) => <DateTime value={updated_at} format="date" />,
    },
  ];
}
