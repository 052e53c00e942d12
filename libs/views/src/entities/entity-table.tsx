import Hub from "@mui/icons-material/HubOutlined";
import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import type { ListedEntity } from "@ronda/contract";
import { ENTITY_TYPE_LABELS, shownEntity } from "@ronda/domain";
import {
  DataTable,
  NoValue,
  Tag,
  TickBar,
  useFormatNumber,
  useLanguage,
  useTicks,
  type Column,
  type ListState,
  type Query,
  type Ticks,
} from "@ronda/ui";
import type { ReactNode } from "react";
import { EntityLink } from "./entity-value";
import { RemoveEntitiesButton } from "./remove-entities-button";
import { useTexts } from "./texts";

type Answer<Row> = { count: number; entity: Row[] };

interface EntityTableProps<Row> {
  /** From `useEntityList`. */
  list: ListState;
  query: Query<Answer<Row>> & { data?: Answer<Row> };
  /** Without one, it is the company's list. */
  incidentId?: string;
  /** After the entity, its type and its alerts. */
  columns?: Column<Row>[];
  actions?: ReactNode;
  emptyHint: string;
}

const isRemovable = (row: ListedEntity) =>
  row.allowed_actions.includes("remove");

export function EntityTable<Row extends ListedEntity>(
  props: EntityTableProps<Row>,
) {
  const { list, query, columns = [] } = props;
  const t = useTexts();
  const rows = (query.currentData ?? query.data)?.entity ?? [];
  const removable = rows.filter(isRemovable);
  const ticks = useTicks<ListedEntity>(removable);
  const hasTicks = removable.length > 0;

  return (
    <DataTable<Answer<Row>, Row>
      list={list}
      query={query}
      label={t("entities")}
      searchLabel={t("search")}
      actions={props.actions}
      head={
        hasTicks && (
          <TickBar listed={removable} ticks={ticks}>
            <RemoveEntitiesButton
              entities={ticks.rows}
              incidentId={props.incidentId}
              onRemoved={() => ticks.set([])}
            />
          </TickBar>
        )
      }
      columns={[...useColumns(hasTicks ? ticks : undefined), ...columns]}
      rows={(data) => data.entity}
      empty={{ icon: <Hub />, title: t("empty"), description: props.emptyHint }}
    />
  );
}

function useColumns(ticks?: Ticks<ListedEntity>): Column<ListedEntity>[] {
  const t = useTexts();
  const language = useLanguage();
  const format = useFormatNumber();

  return [
    {
      id: "value",
      header: t("entity"),
      cell: (row) => (
        <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
          {ticks && (
            <Checkbox
              checked={ticks.has(row)}
              onChange={() => ticks.toggle(row)}
              slotProps={{
                input: { "aria-label": t("tick", { name: shownEntity(row) }) },
              }}
              sx={[
                { p: 0.75, my: -0.75, ml: -0.75 },
                !isRemovable(row) && { visibility: "hidden" },
              ]}
            />
          )}
          <Box
            sx={{
              display: "flex",
              flexWrap: "wrap",
              alignItems: "center",
              columnGap: 1,
            }}
          >
            <EntityLink entity={row} lines={3} />
            {row.by_hand && <Tag>{t("byHand")}</Tag>}
          </Box>
        </Box>
      ),
    },
    {
      id: "type",
      header: t("type"),
      minWidth: 140,
      cell: ({ type }) => ENTITY_TYPE_LABELS[type][language],
    },
    {
      id: "alert_count",
      header: t("alerts"),
      align: "right",
      cell: (row) => (row.alert_count ? format(row.alert_count) : <NoValue />),
    },
  ];
}
