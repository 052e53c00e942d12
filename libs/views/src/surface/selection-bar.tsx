import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import type { SurfaceItem } from "@ronda/contract";
import { RowActions } from "@ronda/ui";
import type { Ticks } from "../triage/bulk/use-ticks";
import { useTexts } from "./texts";
import { useAnswers } from "./use-answers";

const BAR = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1,
  minHeight: 44,
  px: 1.25,
  py: 0.5,
  borderBottom: 1,
  borderColor: "divider",
};

interface SelectionBarProps {
  project: string;
  /** The page's rows that can be ticked. */
  listed: SurfaceItem[];
  ticks: Ticks<SurfaceItem>;
}

export function SelectionBar({ project, listed, ticks }: SelectionBarProps) {
  const t = useTexts();
  const count = ticks.rows.length;
  const answers = useAnswers(project, ticks.rows, () => ticks.set([]));

  return (
    <Box sx={BAR}>
      <FormControlLabel
        label={count > 0 ? t("ticked", { count }) : t("tickAll")}
        checked={count === listed.length}
        onChange={() => ticks.set(count > 0 ? [] : listed)}
        control={
          <Checkbox
            indeterminate={count > 0 && count < listed.length}
            sx={{ p: 0.75, mr: 0.5 }}
          />
        }
        slotProps={{ typography: { variant: "body2", color: "textSecondary" } }}
        sx={{ m: 0, mr: "auto" }}
      />
      <RowActions subject={t("ticked", { count })} actions={answers} />
    </Box>
  );
}
