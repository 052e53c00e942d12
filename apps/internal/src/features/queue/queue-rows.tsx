import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { FindingRow } from "@ronda/contract";
import {
  DateTime,
  FindingStatusTag,
  PlainText,
  RowTitle,
  SeverityTag,
} from "@ronda/ui";
import { useTexts } from "./texts";
import type { Selection } from "./use-selection";

const ROW = {
  position: "relative",
  display: "grid",
  gap: 1,
  px: 2,
  py: 1.5,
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

export function QueueRows(props: { rows: FindingRow[]; selection: Selection }) {
  const { rows, selection } = props;
  const t = useTexts();

  return (
    <Card
      component="ul"
      aria-label={t("queue")}
      sx={{ m: 0, p: 0, listStyle: "none" }}
    >
      {rows.map((row) => (
        <Box
          component="li"
          key={row._id}
          aria-current={row._id === selection.id || undefined}
          ref={row._id === selection.id ? reveal : undefined}
          sx={ROW}
        >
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
              display: "flex",
              flexWrap: "wrap",
              alignItems: "center",
              gap: 0.75,
            }}
          >
            <SeverityTag severity={row.severity} score={row.cvss_score} />
            <FindingStatusTag status={row.status} />
          </Box>
        </Box>
      ))}
    </Card>
  );
}
