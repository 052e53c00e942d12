import Button, { type ButtonProps } from "@mui/material/Button";
import type { VulnerabilityAction } from "@ronda/contract";
import { useState } from "react";
import { ActionDialog, type Chosen } from "./action-dialog";
import { useActionTexts } from "./texts";

interface ActionButtonsProps extends Pick<ButtonProps, "size"> {
  actions: VulnerabilityAction[];
  chosenFor: (action: VulnerabilityAction) => Chosen;
  /** The present one's id, where there is one vulnerability. */
  assignee?: string;
  onDone?: () => void;
}

export function ActionButtons(props: ActionButtonsProps) {
  const { actions, size, chosenFor, ...dialog } = props;
  const t = useActionTexts();
  const [asked, setAsked] = useState<VulnerabilityAction>();
  // Someone else has done it meanwhile.
  if (asked && !actions.includes(asked)) setAsked(undefined);

  return (
    <>
      {actions.map((action) => (
        <Button
          key={action}
          size={size}
          variant="outlined"
          onClick={() => setAsked(action)}
        >
          {t(action)}
        </Button>
      ))}
      {asked && (
        <ActionDialog
          {...dialog}
          action={asked}
          chosen={chosenFor(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
