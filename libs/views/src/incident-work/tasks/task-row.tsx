import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import Typography from "@mui/material/Typography";
import type { Incident, IncidentTask } from "@ronda/contract";
import {
  DateTime,
  PlainText,
  Tag,
  useLanguage,
  useNow,
  UserAvatar,
} from "@ronda/ui";
import { useId } from "react";
import { FinePrint } from "../fine-print";
import { Note } from "../note";
import { TaskActions } from "./task-actions";
import { useTexts } from "./texts";
import type { ShownTask } from "./use-ticking";

const ROW = {
  display: "grid",
  gridTemplateColumns: "auto minmax(0, 1fr) auto",
  alignItems: "start",
  columnGap: 0.5,
  p: 1,
};

interface TaskRowProps {
  incident: Incident;
  task: ShownTask;
  onTick: (isDone: boolean) => void;
}

export function TaskRow({ incident, task, onTick }: TaskRowProps) {
  const language = useLanguage();
  const titleId = useId();

  return (
    <Box component="li" sx={ROW}>
      <Checkbox
        checked={task.isDone}
        disabled={!task.allowed_actions.includes("tick")}
        onChange={(_, isDone) => onTick(isDone)}
        slotProps={{ input: { "aria-labelledby": titleId } }}
        sx={{ p: 0.75 }}
      />
      <Box sx={{ py: 0.625 }}>
        <Typography
          id={titleId}
          variant="subtitle1"
          component="div"
          color={task.isDone ? "textSecondary" : "textPrimary"}
        >
          <PlainText>{task.title[language]}</PlainText>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          <PlainText>{task.guidance[language]}</PlainText>
        </Typography>
        <TaskFacts task={task} />
        <Note text={task.note} />
      </Box>
      <TaskActions incident={incident} task={task} />
    </Box>
  );
}

function TaskFacts({ task }: { task: IncidentTask }) {
  const { assignee, due_at: dueAt, done_at: doneAt, done_by: doer } = task;
  const t = useTexts();
  const now = useNow();

  return (
    <FinePrint>
      {assignee && (
        <Box sx={{ display: "flex", alignItems: "center", gap: 0.75 }}>
          <UserAvatar
            name={assignee.full_name}
            src={assignee.photo}
            size={20}
          />
          <PlainText>{assignee.full_name}</PlainText>
        </Box>
      )}
      {dueAt && (
        <span>
          {t("due")} <DateTime value={dueAt} />
        </span>
      )}
      {dueAt && !doneAt && Date.parse(dueAt) < now && (
        <Tag tone="error">{t("overdue")}</Tag>
      )}
      {doneAt && doer && (
        <span>
          <PlainText>{t("doneBy", { name: doer.full_name })}</PlainText>,{" "}
          <DateTime value={doneAt} />
        </span>
      )}
    </FinePrint>
  );
}
