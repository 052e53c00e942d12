import Check from "@mui/icons-material/CheckRounded";
import Typography from "@mui/material/Typography";
import type { ProfilingEntry } from "@ronda/contract";
import { PROFILING_STATUS_LABELS, type ProfilingStatus } from "@ronda/domain";
import {
  DateTime,
  RowActions,
  SeverityTag,
  Tag,
  useLanguage,
  type Column,
  type Tone,
} from "@ronda/ui";
import { useTexts as useActionTexts } from "./actions/texts";
import type { EntryActions } from "./actions/use-entry-actions";
import { EntryCell } from "./entry-cell";
import { useTexts } from "./texts";
import type { Selection } from "./use-selection";

const TONES: Record<ProfilingStatus, Tone> = {
  waiting: "warning",
  accepted: "success",
  rejected: "error",
};

export function useEntryColumns(table: {
  listed: ProfilingEntry[];
  selection: Selection;
  actions: EntryActions;
  /** The one status that the table holds, which then needs no column. */
  status?: ProfilingStatus;
}): Column<ProfilingEntry>[] {
  const { listed, selection, actions } = table;
  const t = useTexts();
  const labelOf = useActionTexts();
  const language = useLanguage();

  const columns: (Column<ProfilingEntry> | false)[] = [
    {
      id: "value",
      header: t("entry"),
      cell: (entry) => <EntryCell entry={entry} selection={selection} />,
    },
    {
      id: "risk",
      header: t("risk"),
      onCard: "bare",
      cell: ({ risk }) => <SeverityTag severity={risk} />,
    },
    !table.status && {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => (
        <Tag dot tone={TONES[status]}>
          {PROFILING_STATUS_LABELS[status][language]}
        </Tag>
      ),
    },
    {
      id: "created_at",
      header: t("reported"),
      showFrom: "lg",
      onCard: "bare",
      cell: ({ created_at, reporter }) => (
        <>
          <DateTime value={created_at} format="date" />{" "}
          <Typography
            variant="caption"
            color="textSecondary"
            sx={{ display: { lg: "block" } }}
          >
            {reporter}
          </Typography>
        </>
      ),
    },
    listed.some((entry) => entry.allowed_actions.length || entry.is_asset) && {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (entry) =>
        entry.is_asset && !entry.allowed_actions.length ? (
          <Tag icon={<Check />}>{t("isAsset")}</Tag>
        ) : (
          <RowActions
            subject={entry.value}
            actions={entry.allowed_actions.map((action) => ({
              label: labelOf(action),
              onClick: () => actions.start(action, [entry]),
            }))}
          />
        ),
    },
  ];
  return columns.filter((column) => column !== false);
}
