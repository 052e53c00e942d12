import Alert from "@mui/material/Alert";
import TextField from "@mui/material/TextField";
import {
  CHECKLIST_LAYOUT,
  groupLines,
  isToImport,
  writeChecklistTemplate,
  type ChecklistLine,
  type ImportRow,
} from "@ronda/documents";
import { CHECKLIST_LIMITS as LIMITS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { PlainText, useLanguage, type Column } from "@ronda/ui";
import { useState } from "react";
import { ImportDialog } from "../../import/import-dialog";
import { Preview } from "../../import/preview";
import { RepeatTag, RowCell } from "../../import/row-cell";
import { useImport } from "../../import/use-import";
import { useCreateChecklistTemplate } from "../endpoints";
import { useTexts } from "./texts";

/** Makes a new checklist of a spreadsheet. Open while it is mounted. */
export function ChecklistImportDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const language = useLanguage();
  const state = useImport(CHECKLIST_LAYOUT);
  const [create, { isLoading }] = useCreateChecklistTemplate();
  const [typed, setTyped] = useState<string>();

  const name = typed ?? state.source?.file.name.replace(/\.\w+$/, "") ?? "";
  const count = state.values.length;
  const groups = groupLines(state.values, language);
  const hasProblems = state.rows.some(({ problems }) => problems.length > 0);
  const isTooLong = count > LIMITS.items || groups.length > LIMITS.groups;

  async function save() {
    const { data } = await create({
      body: { name: { [language]: name }, groups },
    });
    if (!data) return;
    toast.success(t("imported"));
    onClose();
  }

  return (
    <ImportDialog
      title={t("title")}
      intro={t("intro")}
      template={{ name: t("template"), write: writeChecklistTemplate }}
      maxRows={LIMITS.items}
      state={state}
      canImport={count > 0 && name.trim() !== "" && !hasProblems && !isTooLong}
      importLabel={t("import", { count })}
      isSaving={isLoading}
      onImport={save}
      onClose={onClose}
    >
      <TextField
        required
        size="small"
        label={t("name")}
        value={name}
        onChange={({ target }) => setTyped(target.value)}
        slotProps={{ htmlInput: { maxLength: LIMITS.name } }}
      />
      {isTooLong && <Alert severity="error">{t("tooLong", LIMITS)}</Alert>}
      {hasProblems && <Alert severity="error">{t("hasProblems")}</Alert>}
      <Lines rows={state.rows} />
    </ImportDialog>
  );
}

function Lines({ rows }: { rows: ImportRow<ChecklistLine>[] }) {
  const t = useTexts();
  const test: Column<ImportRow<ChecklistLine>> = {
    id: "test",
    header: t("test"),
    cell: (row) => (
      <RowCell
        row={row}
        caption={[row.value?.default_id, row.value?.weakness]
          .filter(Boolean)
          .join(" · ")}
        note={row.value?.objectives}
      />
    ),
  };
  const group: typeof test = {
    id: "group",
    header: t("group"),
    minWidth: 180,
    cell: ({ value, repeats }) =>
      repeats ? (
        <RepeatTag of={repeats} />
      ) : (
        <PlainText>{value?.grouping ?? ""}</PlainText>
      ),
  };

  return (
    <Preview
      groups={[
        {
          label: t("problems"),
          rows: rows.filter(({ problems }) => problems.length > 0),
          columns: [test],
        },
        {
          label: t("items"),
          rows: rows.filter(isToImport),
          columns: [test, group],
        },
        {
          label: t("repeats"),
          rows: rows.filter(({ repeats }) => repeats),
          columns: [test, group],
        },
      ]}
    />
  );
}
