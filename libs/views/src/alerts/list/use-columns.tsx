import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import type { Alert } from "@ronda/contract";
import {
  ALERT_CATEGORY_LABELS,
  alertPath,
  shownEntity,
  visibleText,
} from "@ronda/domain";
import {
  DateTime,
  NoValue,
  RowActions,
  RowTitle,
  SeverityTag,
  useFormatNumber,
  useLanguage,
  type Column,
  type Ticks,
} from "@ronda/ui";
import { EntityLink } from "../../entities/entity-value";
import { useReader } from "../../vulnerabilities/use-reader";
import { AlertStatusTag } from "../alert-tags";
import { useTexts } from "../texts";
import type { AlertScope } from "./use-alert-list";

interface ColumnOptions {
  scope: AlertScope;
  ticks?: Ticks<Alert>;
  /** For staff, who have no page for an alert. */
  onOpen: (alert: Alert) => void;
}

export function useColumns({
  scope,
  ticks,
  onOpen,
}: ColumnOptions): Column<Alert>[] {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const hasPage = useReader() === "company";

  const columns: (Column<Alert> | false)[] = [
    {
      id: "title",
      header: t("alert"),
      cell: (row) => (
        <RowTitle
          title={row.title}
          to={hasPage ? alertPath(row._id) : undefined}
          caption={[
            ALERT_CATEGORY_LABELS[row.category][language],
            row.source.name,
            ...(row.incident && !scope.incident
              ? [row.incident.reference]
              : []),
          ].join(" · ")}
          picture={ticks && <Tick row={row} ticks={ticks} />}
        />
      ),
    },
    {
      id: "subject",
      header: t("subject"),
      minWidth: 240,
      cell: ({ subject }) =>
        subject ? <EntityLink entity={subject} lines={2} /> : <NoValue />,
    },
    {
      id: "severity",
      header: t("severity"),
      onCard: "bare",
      cell: ({ severity }) => <SeverityTag severity={severity} />,
    },
    !scope.incident && {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => <AlertStatusTag status={status} />,
    },
    {
      id: "count",
      header: t("events"),
      align: "right",
      cell: ({ count }) => formatNumber(count),
    },
    {
      id: "created_at",
      header: t("arrived"),
      showFrom: "xl",
      onCard: "hidden",
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
    {
      id: "last_seen_at",
      header: t("lastSeen"),
      cell: (row) => <DateTime value={row.last_seen_at} />,
    },
    !hasPage && {
      id: "open",
      header: t("details"),
      onCard: "last",
      cell: (row) => (
        <RowActions
          subject={nameOf(row)}
          actions={[{ label: t("open"), onClick: () => onOpen(row) }]}
        />
      ),
    },
  ];
  return columns.filter((column) => column !== false);
}

/** One rule's alerts share a title. */
const nameOf = ({ title, subject }: Alert) =>
  subject ? `${title} · ${shownEntity(subject)}` : title;

function Tick({ row, ticks }: { row: Alert; ticks: Ticks<Alert> }) {
  return (
    // Above the link that covers the row.
    <Box sx={{ position: "relative", zIndex: 1, mx: -0.75 }}>
      <Checkbox
        checked={ticks.has(row)}
        onChange={() => ticks.toggle(row)}
        slotProps={{ input: { "aria-label": visibleText(nameOf(row)) } }}
        sx={{ p: 0.75 }}
      />
    </Box>
  );
}
