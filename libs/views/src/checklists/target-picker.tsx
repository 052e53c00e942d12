import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import Typography from "@mui/material/Typography";
import type { ChecklistRow } from "@ronda/contract";
import { PlainText } from "@ronda/ui";
import { StatusBar } from "./status-bar";
import { useTexts } from "./texts";

const CARD = {
  display: "grid",
  gridTemplateColumns: "minmax(0, 1fr)",
  alignContent: "start",
  p: 1.5,
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  bgcolor: "background.paper",
  textAlign: "left",
  "&:hover": { borderColor: "outline" },
  "&[aria-pressed=true]": {
    borderColor: "primary.main",
    boxShadow: "inset 0 0 0 1px var(--mui-palette-primary-main)",
  },
};

interface TargetPickerProps {
  rows: ChecklistRow[];
  chosen?: ChecklistRow;
  onChoose: (row: ChecklistRow) => void;
}

export function TargetPicker({ rows, chosen, onChoose }: TargetPickerProps) {
  const t = useTexts();

  return (
    <Box
      role="group"
      aria-label={t("targets")}
      sx={{
        display: "grid",
        gridTemplateColumns: "repeat(auto-fill, minmax(min(300px, 100%), 1fr))",
        gap: 1.5,
        maxHeight: 300,
        overflowY: "auto",
        // Room for the focus ring, which scrolling would clip.
        m: -0.5,
        p: 0.5,
      }}
    >
      {rows.map((row) => (
        <ButtonBase
          key={row.asset_id}
          aria-pressed={row === chosen}
          onClick={() => onChoose(row)}
          sx={CARD}
        >
          <Typography component="span" variant="subtitle1">
            <PlainText lines={1}>{row.asset_name}</PlainText>
          </Typography>
          <Typography
            component="span"
            variant="caption"
            color="textSecondary"
            sx={{ mb: 1 }}
          >
            <PlainText lines={1}>{row.name}</PlainText>
          </Typography>
          <StatusBar counts={row.counts} />
        </ButtonBase>
      ))}
    </Box>
  );
}
