import Add from "@mui/icons-material/AddRounded";
import Button, { type ButtonProps } from "@mui/material/Button";
import { useState } from "react";
import { PasteDialog } from "./paste-dialog";
import { useTexts } from "./texts";

interface AddEntitiesButtonProps extends Pick<ButtonProps, "variant"> {
  /** Without one, they go on the company's list. */
  incidentId?: string;
}

export function AddEntitiesButton(props: AddEntitiesButtonProps) {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button
        variant={props.variant}
        startIcon={<Add />}
        onClick={() => setIsOpen(true)}
      >
        {t("add")}
      </Button>
      {isOpen && (
        <PasteDialog
          incidentId={props.incidentId}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
