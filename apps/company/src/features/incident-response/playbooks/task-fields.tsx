import Add from "@mui/icons-material/AddRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import FormHelperText from "@mui/material/FormHelperText";
import Typography from "@mui/material/Typography";
import type { PlaybookInput } from "@ronda/contract";
import {
  CASEWORK_LIMITS,
  INCIDENT_PHASE_LABELS,
  TASK_PHASES,
  type TaskPhase,
} from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useState } from "react";
import {
  useFieldArray,
  useFormContext,
  useFormState,
  useWatch,
} from "react-hook-form";
import { placeAfterMove, placeForNew, type Step } from "./task-places";
import { TaskCard } from "./task-card";
import { useTexts } from "./texts";

const SPOKEN_ONLY = { position: "fixed", clipPath: "inset(50%)" };

export function TaskFields() {
  const t = useTexts();
  const language = useLanguage();
  const { control, setValue } = useFormContext<PlaybookInput>();
  const { fields, insert, move, remove } = useFieldArray({
    control,
    name: "tasks",
  });
  const phases = useWatch({ control, name: "tasks" }).map(({ phase }) => phase);
  const problem = useFormState({ control }).errors.tasks;
  const [announcement, announce] = useState("");
  const nameOf = (phase: TaskPhase) => INCIDENT_PHASE_LABELS[phase][language];

  function moveTask(from: number, step: Step) {
    const to = placeAfterMove(phases, from, step);
    if (!to) return;
    setValue(`tasks.${from}.phase`, to.phase, { shouldDirty: true });
    move(from, to.index);
    announce(t("moved", { number: to.index + 1, phase: nameOf(to.phase) }));
  }

  function addTask(phase: TaskPhase) {
    const index = placeForNew(phases, phase);
    insert(
      index,
      { phase, title: "", guidance: "" },
      { focusName: `tasks.${index}.title` },
    );
  }

  return (
    <>
      {/* One flat list, so that a task keeps the focus as it moves between phases. */}
      {TASK_PHASES.flatMap((phase) => [
        <Typography key={phase} variant="h3" sx={{ mt: 1 }}>
          {nameOf(phase)}
        </Typography>,
        ...fields.map(
          ({ id }, index) =>
            phases[index] === phase && (
              <TaskCard
                key={id}
                index={index}
                canMove={(step) => !!placeAfterMove(phases, index, step)}
                onMove={(step) => moveTask(index, step)}
                onRemove={() => remove(index)}
              />
            ),
        ),
        <Button
          key={`add to ${phase}`}
          size="small"
          startIcon={<Add />}
          aria-label={`${t("addTask")}: ${nameOf(phase)}`}
          disabled={fields.length >= CASEWORK_LIMITS.playbookTasks}
          onClick={() => addTask(phase)}
          sx={{ alignSelf: "start", flexShrink: 0 }}
        >
          {t("addTask")}
        </Button>,
      ])}
      <FormHelperText error role="alert">
        {problem?.root?.message ?? problem?.message}
      </FormHelperText>
      <Box role="status" sx={SPOKEN_ONLY}>
        {announcement}
      </Box>
    </>
  );
}
