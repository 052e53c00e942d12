import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import { useTexts as useActionTexts } from "./actions/texts";
import type { EntryActions } from "./actions/use-entry-actions";
import { useTexts } from "./texts";
import { BULK_ACTIONS, type Selection } from "./use-selection";

const BAR = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1,
  minHeight: 48,
  py: 0.75,
  pl: 1.25,
  pr: 2,
  borderBottom: 1,
  borderColor: "divider",
};

interface SelectionBarProps {
  selection: Selection;
  actions: EntryActions;
}

export function SelectionBar({ selection, actions }: SelectionBarProps) {
  const { offered, ticked, set } = selection;
  const t = useTexts();
  const labelOf = useActionTexts();
  const count = ticked.length;
  if (!offered.length) return null;

  return (
    <Box role="group" aria-label={t("selection")} sx={BAR}>
      <FormControlLabel
        label={count ? t("ticked", { count }) : t("tickAll")}
        checked={count === offered.length}
        onChange={() => set(count ? [] : offered)}
        control={
          <Checkbox
            indeterminate={count > 0 && count < offered.length}
            sx={{ p: 0.75, mr: 0.75 }}
          />
        }
        slotProps={{ typography: { variant: "body2", color: "textSecondary" } }}
        sx={{ m: 0, mr: "auto" }}
      />
      {BULK_ACTIONS.map((action) => {
        const suited = ticked.filter(({ allowed_actions }) =>
          allowed_actions.includes(action),
        );
        const isMain = action === "accept" || action === "add_asset";
        return (
          suited.length > 0 && (
            <Button
              key={action}
              size="small"
              variant={isMain ? "contained" : "outlined"}
              disabled={actions.isBusy}
              onClick={() => actions.start(action, suited)}
            >
              {labelOf(action)}
            </Button>
          )
        );
      })}
    </Box>
  );
}
