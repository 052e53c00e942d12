import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import Typography from "@mui/material/Typography";
import type { FindingRow } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import {
  DateTime,
  FindingStatusTag,
  PlainText,
  RowTitle,
  SeverityTag,
  UserAvatar,
  type Ticks,
} from "@ronda/ui";
import { Flags } from "../../findings/flags";
import { ClockTag } from "../clocks/clock-tag";
import { shortcut } from "../shortcuts/shortcuts";
import { useTexts } from "./texts";
import type { Selection } from "./use-selection";

const ROW = {
  position: "relative",
  display: "grid",
  gridTemplateColumns: "auto minmax(0, 1fr)",
  alignItems: "start",
  gap: "8px 4px",
  p: "12px 16px 12px 8px",
  // Clear of the bar that sticks above the list.
  scrollMarginTop: 48,
  "& + &": { borderTop: 1, borderColor: "divider" },
  "&:hover": { bgcolor: "action.hover" },
  "&[aria-current]": {
    bgcolor:
      "color-mix(in srgb, var(--mui-palette-primary-tint) 45%, transparent)",
    boxShadow: "inset 3px 0 var(--mui-palette-primary-light)",
  },
};

function reveal(row: HTMLElement | null) {
  row?.scrollIntoView({ block: "nearest" });
}

interface QueueRowProps {
  row: FindingRow;
  selection: Selection;
  ticks: Ticks<FindingRow>;
}

export function QueueRow({ row, selection, ticks }: QueueRowProps) {
  const t = useTexts();
  const isCurrent = row._id === selection.id;
  const { assignee, clock } = row;

  return (
    <Box
      component="li"
      aria-current={isCurrent || undefined}
      ref={isCurrent ? reveal : undefined}
      sx={ROW}
    >
      <Checkbox
        checked={ticks.has(row)}
        onChange={() => ticks.toggle(row)}
        slotProps={{
          input: {
            "aria-label": t("tick", { title: visibleText(row.title) }),
            ...(isCurrent && shortcut("tick")),
          },
        }}
        sx={{ zIndex: 1, p: 0.75, my: -0.75 }}
      />
      <div>
        <RowTitle title={row.title} to={selection.linkTo(row)} />
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{ display: "flex", justifyContent: "space-between", gap: 1 }}
        >
          <PlainText lines={1}>{row.program.name}</PlainText>
          <DateTime
            value={row.submitted_at ?? row.created_at}
            format="relative"
          />
        </Typography>
      </div>
      <Box
        sx={{
          gridColumn: 2,
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          gap: 0.75,
        }}
      >
        <SeverityTag severity={row.severity} score={row.cvss_score} />
        <FindingStatusTag status={row.status} />
        <Flags finding={row} />
        {clock && !row.needs_info && <ClockTag clock={clock} />}
        {assignee && (
          <Box
            role="img"
            title={t("assignedTo", { name: visibleText(assignee.full_name) })}
            sx={{ position: "relative", ml: "auto" }}
          >
            <UserAvatar
              name={assignee.full_name}
              src={assignee.photo}
              size={22}
            />
          </Box>
        )}
      </Box>
    </Box>
  );
}
