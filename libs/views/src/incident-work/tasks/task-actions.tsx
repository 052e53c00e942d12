import Remove from "@mui/icons-material/DeleteOutlineRounded";
import Note from "@mui/icons-material/EditNoteRounded";
import Edit from "@mui/icons-material/EditOutlined";
import Stack from "@mui/material/Stack";
import type { Incident, IncidentTask } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { ConfirmDialog, IconAction, PlainText, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { useRemoveTask } from "../endpoints";
import { NoteDialog } from "./note-dialog";
import { TaskDialog } from "./task-dialog";
import { useTexts } from "./texts";

const ICONS = { note: <Note />, edit: <Edit />, remove: <Remove /> };

export function TaskActions(props: { incident: Incident; task: IncidentTask }) {
  const { task } = props;
  const t = useTexts();
  const title = task.title[useLanguage()];
  const [remove, { isLoading }] = useRemoveTask();
  const [chosen, setChosen] = useState<keyof typeof ICONS>();
  const close = () => setChosen(undefined);

  return (
    <Stack direction={{ sm: "row" }}>
      {task.allowed_actions
        .filter((action) => action !== "tick")
        .map((action) => (
          <IconAction
            key={action}
            label={t(action)}
            aria-label={`${t(action)}: ${visibleText(title)}`}
            onClick={() => setChosen(action)}
          >
            {ICONS[action]}
          </IconAction>
        ))}
      {chosen === "note" && <NoteDialog task={task} onClose={close} />}
      {chosen === "edit" && <TaskDialog {...props} onClose={close} />}
      {chosen === "remove" && (
        <ConfirmDialog
          open
          destructive
          title={t("removeTitle")}
          description={<PlainText>{title}</PlainText>}
          confirmLabel={t("remove")}
          loading={isLoading}
          onConfirm={() => remove({ params: { id: task._id } }).then(close)}
          onClose={close}
        />
      )}
    </Stack>
  );
}
