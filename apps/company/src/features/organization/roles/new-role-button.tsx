import Add from "@mui/icons-material/AddRounded";
import Button from "@mui/material/Button";
import { useState } from "react";
import { RoleDialog } from "./role-dialog";
import { useTexts } from "./texts";

export function NewRoleButton() {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button
        variant="contained"
        startIcon={<Add />}
        onClick={() => setOpen(true)}
      >
        {t("newRole")}
      </Button>
      {isOpen && <RoleDialog onClose={() => setOpen(false)} />}
    </>
  );
}
