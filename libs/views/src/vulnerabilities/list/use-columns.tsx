import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import type { Vulnerability } from "@ronda/contract";
import { visibleText, vulnerabilityPath } from "@ronda/domain";
import {
  DateTime,
  NoValue,
  PlainText,
  RowTitle,
  SeverityTag,
  type Column,
} from "@ronda/ui";
import { placeOf } from "../place-of";
import { VulnerabilityDue, VulnerabilityStatusTag } from "../tags";
import { useTexts } from "../texts";
import { useReader } from "../use-reader";
import type { Selection } from "./use-selection";

export function useColumns(
  selection: Selection,
  namesProject: boolean,
): Column<Vulnerability>[] {
  const t = useTexts();

  return [
    {
      id: "title",
      header: t("vulnerability"),
      cell: (row) => (
        <TitleCell
          row={row}
          selection={selection}
          namesProject={namesProject}
        />
      ),
    },
    {
      id: "severity",
      header: t("severity"),
      onCard: "bare",
      cell: ({ severity }) => <SeverityTag severity={severity} />,
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => <VulnerabilityStatusTag status={status} />,
    },
    {
      id: "tool",
      header: t("tool"),
      minWidth: 120,
      onCard: "bare",
      cell: ({ tools }) => <PlainText>{tools.join(", ")}</PlainText>,
    },
    {
      id: "assignee",
      header: t("assignee"),
      minWidth: 140,
      showFrom: "lg",
      cell: ({ assignee }) =>
        assignee ? (
          <PlainText lines={2}>{assignee.name}</PlainText>
        ) : (
          <NoValue />
        ),
    },
    {
      id: "created_at",
      header: t("found"),
      showFrom: "xl",
      onCard: "hidden",
      cell: ({ created_at }) => <DateTime value={created_at} format="date" />,
    },
    {
      id: "due_at",
      header: t("due"),
      cell: (row) => <VulnerabilityDue vulnerability={row} />,
    },
  ];
}

interface TitleCellProps {
  row: Vulnerability;
  selection: Selection;
  namesProject: boolean;
}

function TitleCell({ row, selection, namesProject }: TitleCellProps) {
  const { ticked, set } = selection;
  const others = ticked.filter((other) => other !== row);
  const name = [row.title, row.particulars].filter(Boolean).join(" · ");
  const isInLocation = !!row.asset && row.location?.includes(row.asset);
  const caption = [
    // First, since a long caption is cut short.
    row.particulars,
    namesProject && row.project.name,
    !isInLocation && placeOf(row),
    row.package,
    row.location,
  ];

  return (
    <RowTitle
      title={row.title}
      to={vulnerabilityPath(useReader(), row._id)}
      caption={caption.filter(Boolean).join(" · ")}
      picture={
        selection.isOffered && (
          // Above the link that covers the row.
          <Box sx={{ position: "relative", zIndex: 1, mx: -0.75 }}>
            <Checkbox
              checked={ticked.includes(row)}
              onChange={(_, isOn) => set(isOn ? [...others, row] : others)}
              slotProps={{ input: { "aria-label": visibleText(name) } }}
              sx={{ p: 0.75 }}
            />
          </Box>
        )
      }
    />
  );
}
