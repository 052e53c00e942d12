import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { contractResolver, isApiError } from "@ronda/api-client";
import { ChecklistNote, type ChecklistItem } from "@ronda/contract";
import { FormDialog, FormTextField, LeaveGuard, PlainText } from "@ronda/ui";
import { useState, type KeyboardEvent } from "react";
import { useForm } from "react-hook-form";
import { useWriteNote } from "../endpoints";
import { useTexts } from "./texts";

export interface NoteSubject {
  checklistId: string;
  /** As it was when the dialog opened. */
  item: ChecklistItem;
}

export function NoteDialog({
  checklistId: id,
  item,
  onClose,
}: NoteSubject & { onClose: () => void }) {
  const t = useTexts();
  const [write, { error, reset }] = useWriteNote();
  const [read, setRead] = useState(item.note);
  const form = useForm({
    defaultValues: { note: item.note },
    resolver: contractResolver<{ note: string }>(ChecklistNote),
  });
  const theirs = theirNoteIn(error);

  async function save({ note }: { note: string }) {
    const answer = await write({
      params: { id },
      body: { item: item.number, note, previous_note: read },
    });
    if (answer.data) onClose();
    else setRead(theirNoteIn(answer.error) ?? read);
  }

  function keepBoth() {
    form.setValue("note", `${theirs}\n${form.getValues("note")}`, {
      shouldDirty: true,
    });
    form.setFocus("note");
    reset();
  }

  function saveOnControlEnter(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
      event.currentTarget.closest("form")?.requestSubmit();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={item.name}
      confirmLabel={t(theirs ? "overwrite" : "saveNote")}
      destructive={Boolean(theirs)}
      onSubmit={save}
      onClose={onClose}
    >
      {theirs ? (
        <Alert severity="warning">
          {t("theirNote")}
          <Box sx={{ my: 1, pl: 1.25, borderLeft: 2 }}>
            <PlainText>{theirs}</PlainText>
          </Box>
          <Button size="small" variant="outlined" onClick={keepBoth}>
            {t("keepBoth")}
          </Button>
        </Alert>
      ) : (
        error && <Alert severity="error">{error.message}</Alert>
      )}
      <FormTextField
        name="note"
        label={t("note")}
        helperText={t("noteHint")}
        multiline
        minRows={4}
        autoFocus
        onKeyDown={saveOnControlEnter}
      />
      <LeaveGuard when={form.formState.isDirty} />
    </FormDialog>
  );
}

function theirNoteIn(error: unknown) {
  if (!isApiError(error) || error.code !== "note_changed") return undefined;
  return ChecklistNote.parse(error.data).note;
}
