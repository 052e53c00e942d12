import Button from "@mui/material/Button";
import { reportPath } from "@ronda/domain";
import { invalidate } from "@ronda/api-client";
import type { Finding } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog } from "@ronda/ui";
import { useEffect, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { useDeleteDraft } from "../endpoints";
import { LIST_PATHS } from "../list-paths";
import { useTexts } from "./texts";

export function EditDraft({
  finding,
  isPrimary,
}: {
  finding: Finding;
  isPrimary: boolean;
}) {
  const t = useTexts();
  return (
    <Button
      component={Link}
      to={reportPath(finding.program._id, finding._id)}
      variant={isPrimary ? "contained" : "outlined"}
    >
      {t("edit")}
    </Button>
  );
}

export function DeleteDraft({ id }: { id: string }) {
  const t = useTexts();
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const [deleteDraft, { isLoading, isSuccess }] = useDeleteDraft();

  // Only once this page has gone: it would refetch the draft and report a 404.
  useEffect(() => {
    if (isSuccess) return () => invalidate(["Finding"]);
  }, [isSuccess]);

  async function confirm() {
    const { error } = await deleteDraft({ params: { id } });
    if (error) return;
    toast.success(t("deleted"));
    await navigate(LIST_PATHS.guardian, { replace: true });
  }

  return (
    <>
      <Button variant="outlined" onClick={() => setAsking(true)}>
        {t("delete")}
      </Button>
      <ConfirmDialog
        destructive
        open={isAsking}
        title={t("deleteQuestion")}
        description={t("deleteEffect")}
        confirmLabel={t("delete")}
        loading={isLoading || isSuccess}
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
