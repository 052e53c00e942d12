import Add from "@mui/icons-material/AddRounded";
import Button from "@mui/material/Button";
import { writeFilters, type WriteUpRow } from "@ronda/contract";
import { WRITE_UP_CATEGORIES, WRITE_UP_CATEGORY_LABELS } from "@ronda/domain";
import {
  DataTable,
  DateTime,
  optionsOf,
  Page,
  RowTitle,
  Tag,
  useLanguage,
  useListState,
  type Column,
} from "@ronda/ui";
import { SuggestedSeverity, useWriteUps, weaknessCaption } from "@ronda/views";
import { Link } from "react-router-dom";
import { writeUpPath } from "./paths";
import { useTexts } from "./texts";

export function LibraryPage() {
  const t = useTexts();
  const language = useLanguage();
  const list = useListState({
    filters: [
      {
        field: "category",
        type: "selectmultiple",
        label: t("category"),
        options: optionsOf(
          WRITE_UP_CATEGORIES,
          WRITE_UP_CATEGORY_LABELS,
          language,
        ),
      },
    ],
    sorts: [
      { field: "title", label: t("title"), ascendingFirst: true },
      { field: "cvss_score", label: t("severity") },
      { field: "updated_at", label: t("updated") },
    ],
    defaultSort: "title",
  });
  const { page, limit, sort, search, values } = list;
  const query = useWriteUps(
    { query: { page, limit, sort, search, q: writeFilters(values) } },
    // A deletion leads here, and has invalidated nothing.
    { refetchOnMountOrArgChange: true },
  );

  return (
    <Page
      title={t("library")}
      subtitle={t("libraryHint")}
      actions={
        <Button
          component={Link}
          to={writeUpPath()}
          variant="contained"
          startIcon={<Add />}
        >
          {t("new")}
        </Button>
      }
    >
      <DataTable
        list={list}
        query={query}
        label={t("library")}
        searchLabel={t("search")}
        columns={useColumns()}
        rows={(data) => data.writeup}
        empty={{ title: t("none"), description: t("noneHint") }}
      />
    </Page>
  );
}

function useColumns(): Column<WriteUpRow>[] {
  const t = useTexts();
  const language = useLanguage();

  return [
    {
      id: "title",
      header: t("title"),
      cell: ({ _id, title, weakness }) => (
        <RowTitle
          title={title}
          caption={weaknessCaption(weakness, language)}
          to={writeUpPath(_id)}
        />
      ),
    },
    {
      id: "category",
      header: t("category"),
      onCard: "bare",
      cell: (row) => (
        <Tag>{WRITE_UP_CATEGORY_LABELS[row.category][language]}</Tag>
      ),
    },
    {
      id: "cvss_score",
      header: t("severity"),
      minWidth: 130,
      onCard: "bare",
      cell: (row) => <SuggestedSeverity writeUp={row} />,
    },
    {
      id: "updated_at",
      header: t("updated"),
      showFrom: "lg",
      onCard: "hidden",
      cell: (row) => <DateTime value={row.updated_at} format="date" />,
    },
  ];
}
