import Button from "@mui/material/Button";
import type { WriteUpRow } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { useDeleteWriteUp } from "./endpoints";
import { LIBRARY_PATH } from "./paths";
import { useTexts } from "./texts";

export function DeleteButton({ writeUp }: { writeUp: WriteUpRow }) {
  const t = useTexts();
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const [remove, { isLoading, isSuccess }] = useDeleteWriteUp();

  async function confirm() {
    const { error } = await remove({ params: { id: writeUp._id } });
    if (error) return setAsking(false);
    toast.success(t("deleted"));
    return navigate(LIBRARY_PATH, { replace: true });
  }

  return (
    <>
      <Button variant="outlined" color="error" onClick={() => setAsking(true)}>
        {t("delete")}
      </Button>
      <ConfirmDialog
        destructive
        open={isAsking}
        loading={isLoading || isSuccess}
        title={t("deleting", { title: writeUp.title })}
        description={t("deletingHint")}
        confirmLabel={t("delete")}
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
