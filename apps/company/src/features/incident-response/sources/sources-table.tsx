import Typography from "@mui/material/Typography";
import type { AlertSource } from "@ronda/contract";
import {
  DateTime,
  PlainText,
  ResponsiveTable,
  RowActions,
  Tag,
  type Column,
} from "@ronda/ui";
import { useTexts } from "./texts";

const ACTIONS = ["edit", "replace_key", "revoke"] as const;
export type SourceAction = (typeof ACTIONS)[number];

interface SourcesTableProps {
  sources: AlertSource[];
  onAction: (action: SourceAction, source: AlertSource) => void;
}

export function SourcesTable({ sources, onAction }: SourcesTableProps) {
  const t = useTexts();
  const actionsOf = (source: AlertSource) =>
    ACTIONS.filter((action) => source.allowed_actions.includes(action)).map(
      (action) => ({
        label: t(action),
        onClick: () => onAction(action, source),
      }),
    );

  const columns: Column<AlertSource>[] = [
    {
      id: "name",
      header: t("name"),
      cell: ({ name, time_zone }) => (
        <>
          <Typography variant="subtitle2" component="div">
            <PlainText>{name}</PlainText>
          </Typography>
          <Typography variant="caption" color="textSecondary">
            {time_zone.replaceAll("_", " ")}
          </Typography>
        </>
      ),
    },
    {
      id: "key",
      header: t("key"),
      cell: ({ key_hint: hint }) => (
        <Tag dot tone={hint ? "success" : "neutral"}>
          {hint ? t("endsIn", { hint }) : t("revoked")}
        </Tag>
      ),
    },
    {
      id: "received",
      header: t("lastReceived"),
      minWidth: 150,
      cell: ({ last_received_at: time }) =>
        time ? <DateTime value={time} format="relative" /> : t("never"),
    },
  ];
  if (sources.some((source) => actionsOf(source).length)) {
    columns.push({
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (source) => (
        <RowActions subject={source.name} actions={actionsOf(source)} />
      ),
    });
  }

  return (
    <ResponsiveTable
      label={t("sources")}
      columns={columns}
      rows={sources}
      rowKey={({ _id }) => _id}
    />
  );
}
