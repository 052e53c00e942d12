import Radar from "@mui/icons-material/RadarRounded";
import Button from "@mui/material/Button";
import { useCan } from "@ronda/auth";
import { useState } from "react";
import { OrderDialog } from "./order-dialog";
import { useTexts } from "./texts";

/** With no project, its dialog asks for one. */
export function StartScanButton({ project }: { project?: string }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  if (!useCan()("scan:run")) return null;

  return (
    <>
      <Button
        variant="contained"
        startIcon={<Radar />}
        onClick={() => setOpen(true)}
      >
        {t("start")}
      </Button>
      {isOpen && (
        <OrderDialog
          purpose="start"
          project={project}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
