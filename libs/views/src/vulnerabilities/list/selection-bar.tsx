import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import { useFormatNumber } from "@ronda/ui";
import { ActionButtons } from "../actions/action-buttons";
import { useListTexts } from "./texts";
import type { Selection } from "./use-selection";

const WRAPS = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1,
};

export function SelectionBar({ selection }: { selection: Selection }) {
  const { listed, total, ticked, count, set } = selection;
  const say = useListTexts();
  const formatNumber = useFormatNumber();
  const isWholePage = ticked.length === listed.length;

  return (
    <Box
      role="group"
      aria-label={say("selection")}
      sx={{
        ...WRAPS,
        minHeight: 48,
        py: 0.75,
        pl: 1.25,
        pr: 2,
        borderBottom: 1,
        borderColor: "divider",
      }}
    >
      <FormControlLabel
        label={
          count
            ? say("ticked", { amount: formatNumber(count) })
            : say("tickPage")
        }
        checked={isWholePage}
        onChange={() => set(count ? [] : listed)}
        control={
          <Checkbox
            indeterminate={count > 0 && !isWholePage}
            sx={{ p: 0.75, mr: 0.75 }}
          />
        }
        slotProps={{ typography: { variant: "body2", color: "textSecondary" } }}
        sx={{ m: 0 }}
      />
      {isWholePage && count !== total && (
        <Button size="small" onClick={selection.setAll}>
          {say("tickAll", { amount: formatNumber(total) })}
        </Button>
      )}
      <Box sx={{ ...WRAPS, ml: "auto" }}>
        <ActionButtons
          size="small"
          actions={selection.actions}
          chosenFor={selection.chosenFor}
          onDone={() => set([])}
        />
      </Box>
    </Box>
  );
}
