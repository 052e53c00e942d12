import Button from "@mui/material/Button";
import { invalidate } from "@ronda/api-client";
import type { Project } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog } from "@ronda/ui";
import { useEffect, useState } from "react";
import { useDeleteProject } from "./endpoints";
import { useTexts } from "./texts";

interface DeleteProjectButtonProps {
  project: Project;
  /** Takes what shows the project off the screen, this button included. */
  onDeleted: () => unknown;
}

export function DeleteProjectButton(props: DeleteProjectButtonProps) {
  const { project, onDeleted } = props;
  const t = useTexts();
  const [isAsking, setAsking] = useState(false);
  const [send, { isLoading, isSuccess }] = useDeleteProject();

  useEffect(() => {
    if (isSuccess) return () => void setTimeout(() => invalidate(["Scan"]));
  }, [isSuccess]);

  async function remove() {
    const { error } = await send({ params: { id: project._id } });
    setAsking(false);
    if (error) return invalidate(["Scan"]);
    toast.success(t("deleted"));
    onDeleted();
  }

  if (!project.allowed_actions.includes("delete")) return null;
  return (
    <>
      <Button variant="outlined" onClick={() => setAsking(true)}>
        {t(project.program ? "deleteScans" : "delete")}
      </Button>
      <ConfirmDialog
        destructive
        open={isAsking}
        title={t("deleteTitle", { name: project.name })}
        description={t("deleteHint")}
        confirmLabel={t("delete")}
        loading={isLoading}
        onConfirm={remove}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
