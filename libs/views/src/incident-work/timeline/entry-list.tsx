import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { IncidentEntry } from "@ronda/contract";
import { formatDate, useLanguage, zoneNameAt } from "@ronda/ui";
import { Fragment } from "react";
import { EntryRow, type Order } from "./entry-row";

const DAY_HEAD = {
  display: "flex",
  justifyContent: "space-between",
  px: 2,
  py: 0.75,
  bgcolor: "background.subtle",
  borderBottom: 1,
  borderColor: "divider",
  "ol + &": { borderTop: 1, borderColor: "divider" },
};

/** Under a heading for each day, in the reader's zone. */
export function EntryList(props: { entries: IncidentEntry[]; order: Order }) {
  const { entries, order } = props;
  const language = useLanguage();
  const days = new Map<string, { time: Date; rows: IncidentEntry[] }>();
  for (const entry of entries) {
    const time = new Date(entry[order]);
    const day = formatDate(time, language);
    days.set(day, { time, rows: [...(days.get(day)?.rows ?? []), entry] });
  }

  return [...days].map(([day, { time, rows }]) => (
    <Fragment key={day}>
      <Box sx={DAY_HEAD}>
        <Typography variant="subtitle2" component="h2">
          {day}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          {zoneNameAt(time, language)}
        </Typography>
      </Box>
      <Box component="ol" sx={{ m: 0, px: 0, py: 1, listStyle: "none" }}>
        {rows.map((entry) => (
          <EntryRow key={entry._id} entry={entry} order={order} />
        ))}
      </Box>
    </Fragment>
  ));
}
