import Button from "@mui/material/Button";
import { fetchFile, invalidate } from "@ronda/api-client";
import {
  exportChecklistTemplate,
  type ChecklistTemplate,
  type ChecklistTemplateInput,
} from "@ronda/contract";
import { CHECKLIST_LIMITS, eitherLanguage } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, useLanguage } from "@ronda/ui";
import { SheetMenu, useCreateChecklistTemplate } from "@ronda/views";
import { useEffect, useState } from "react";
import type { UseFormReturn } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { useDeleteTemplate } from "../endpoints";
import { CHECKLISTS_PATH, editorPath } from "../paths";
import { useTexts } from "./texts";

const renamed = (prefix: string, name: string) =>
  name && `${prefix} ${name}`.slice(0, CHECKLIST_LIMITS.name);

interface StoredActionsProps {
  stored: ChecklistTemplate;
  form: UseFormReturn<ChecklistTemplateInput>;
}

export function StoredActions({ stored, form }: StoredActionsProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const name = eitherLanguage(stored.name, useLanguage());
  const params = { id: stored._id };
  const [create, copying] = useCreateChecklistTemplate();
  const [send, { isLoading, isSuccess }] = useDeleteTemplate();
  const [isAsking, setAsking] = useState(false);

  // The list is asked again once this page, which has nothing to show, is left.
  useEffect(() => {
    if (isSuccess)
      return () => void setTimeout(() => invalidate(["Checklist"]));
  }, [isSuccess]);

  /** Of the form as it stands, so the copy takes any changes that are not saved. */
  async function duplicate({
    name: { en, id },
    groups,
  }: ChecklistTemplateInput) {
    const copy = { en: renamed("Copy of", en), id: renamed("Salinan", id) };
    const { data } = await create({ body: { name: copy, groups } });
    if (!data) return;
    toast.success(t("duplicated"));
    await navigate(editorPath(data.checklist._id), { replace: true });
  }

  async function remove() {
    const { error } = await send({ params });
    setAsking(false);
    if (error) return invalidate(["Checklist"]);
    toast.success(t("deleted"));
    await navigate(CHECKLISTS_PATH, { replace: true });
  }

  return (
    <>
      {stored.allowed_actions.includes("delete") && (
        <Button variant="outlined" onClick={() => setAsking(true)}>
          {t("delete")}
        </Button>
      )}
      <Button
        variant="outlined"
        loading={copying.isLoading}
        onClick={form.handleSubmit(duplicate)}
      >
        {t("duplicate")}
      </Button>
      <SheetMenu
        name={name}
        disabled={form.formState.isDirty}
        fetch={(format) =>
          fetchFile(exportChecklistTemplate, { params, query: { format } })
        }
      />
      <ConfirmDialog
        destructive
        open={isAsking}
        title={t("deleteTitle", { name })}
        description={t("deleteHint")}
        confirmLabel={t("delete")}
        loading={isLoading}
        onConfirm={remove}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
