import Button from "@mui/material/Button";
import { TickBar, useFormatNumber } from "@ronda/ui";
import { ActionButtons } from "../actions/action-buttons";
import { useListTexts } from "./texts";
import type { Selection } from "./use-selection";

export function SelectionBar({ selection }: { selection: Selection }) {
  const { listed, total, ticked, count, set } = selection;
  const say = useListTexts();
  const formatNumber = useFormatNumber();
  const isWholePage = ticked.length === listed.length;

  return (
    <TickBar listed={listed} ticks={{ rows: ticked, set }} count={count}>
      {isWholePage && count !== total && (
        <Button size="small" onClick={selection.setAll}>
          {say("tickAll", { amount: formatNumber(total) })}
        </Button>
      )}

      <ActionButtons
        size="small"
        actions={selection.actions}
        chosenFor={selection.chosenFor}
        onDone={() => set([])}
      />
    </TickBar>
  );
}
