import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";

import Typography from "@mui/material/Typography";
import { contractResolver, isApiError } from "@ronda/api-client";
import {
  ChecklistTemplateInput,
  countItems,
  type ChecklistTemplate,
} from "@ronda/contract";
import { eitherLanguage } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Form, LeaveGuard, Page, useLanguage } from "@ronda/ui";
import { ActionBar, useCreateChecklistTemplate } from "@ronda/views";
import { useState } from "react";
import { useController, useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { useUpdateTemplate } from "../endpoints";
import { CHECKLISTS_PATH, editorPath } from "../paths";
import { BilingualField } from "./bilingual-field";
import { GroupsField } from "./groups-field";
import { StoredActions } from "./stored-actions";
import { useTexts } from "./texts";

const BLANK = {
  name: { en: "", id: "" },
  groups: [{ name: { en: "General", id: "Umum" }, items: [] }],
};

const BAR = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 };

const contentOf = ({ name, groups }: ChecklistTemplateInput) => ({
  name,
  groups,
});

export function Editor({ stored }: { stored?: ChecklistTemplate }) {
  const t = useTexts();
  const language = useLanguage();
  const navigate = useNavigate();
  const [create] = useCreateChecklistTemplate();
  const [update, { error }] = useUpdateTemplate();
  // That of what the form was filled with, whatever has been fetched since.
  const [revision, setRevision] = useState(stored?.revision ?? 0);
  const form = useForm<ChecklistTemplateInput>({
    defaultValues: contentOf(stored ?? BLANK),
    resolver: contractResolver(ChecklistTemplateInput),
  });
  const { field, fieldState } = useController({
    control: form.control,
    name: "groups",
  });
  const { isDirty, isSubmitting } = form.formState;
  const isStale = isApiError(error) && error.status === 409;
  const problem = isStale ? t("stale") : fieldState.error?.message;

  async function save(body: ChecklistTemplateInput) {
    const { data } = await (stored
      ? update({ params: { id: stored._id }, body: { ...body, revision } })
      : create({ body }));
    if (!data) return;
    toast.success(t("saved"));
    setRevision(data.checklist.revision);
    form.reset(contentOf(data.checklist));
    if (!stored)
      await navigate(editorPath(data.checklist._id), { replace: true });
  }

  return (
    <Page
      title={stored ? eitherLanguage(stored.name, language) : t("newTitle")}
      subtitle={t("subtitle")}
      back={{ to: CHECKLISTS_PATH, label: t("checklists") }}
      actions={stored && <StoredActions stored={stored} form={form} />}
    >
      <Form form={form} onSubmit={form.handleSubmit(save)}>
        <Card sx={{ p: 2 }}>
          <BilingualField name="name" autoFocus={!stored} />
        </Card>
        <GroupsField groups={field.value} onChange={field.onChange} />
        <ActionBar>
          <Box sx={BAR}>
            {problem && (
              <Alert severity="error" sx={{ width: "100%" }}>
                {problem}
              </Alert>
            )}
            <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
              {t("count", { count: countItems(field.value) })}
              {isDirty && ` · ${t("unsaved")}`}
            </Typography>
            <Button type="submit" variant="contained" loading={isSubmitting}>
              {t("save")}
            </Button>
          </Box>
        </ActionBar>
      </Form>
      <LeaveGuard when={isDirty} />
    </Page>
  );
}
