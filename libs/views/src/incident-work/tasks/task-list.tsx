import Box from "@mui/material/Box";
import LinearProgress from "@mui/material/LinearProgress";
import Typography from "@mui/material/Typography";
import type { Incident, IncidentTask } from "@ronda/contract";
import { INCIDENT_PHASE_LABELS, TASK_PHASES } from "@ronda/domain";
import { Section, useLanguage } from "@ronda/ui";
import type { ReactNode } from "react";
import { RULED_LIST } from "../list-styles";
import { TaskRow } from "./task-row";
import { useTexts } from "./texts";
import { useTicking, type ShownTask } from "./use-ticking";

interface TaskListProps {
  incident: Incident;
  tasks: IncidentTask[];
  buttons: ReactNode;
}

export function TaskList({ incident, buttons, ...props }: TaskListProps) {
  const language = useLanguage();
  const { tasks, tick } = useTicking(props.tasks);
  const phases = TASK_PHASES.map((phase) => ({
    title: INCIDENT_PHASE_LABELS[phase][language],
    tasks: tasks.filter((task) => task.phase === phase),
  })).filter((phase) => phase.tasks.length > 0);

  return (
    <>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          justifyContent: "space-between",
          gap: 1.5,
        }}
      >
        <Progress tasks={tasks} width={160} />
        {buttons}
      </Box>
      {phases.map((phase) => (
        <Section
          key={phase.title}
          flush
          title={phase.title}
          actions={<Progress tasks={phase.tasks} width={64} />}
        >
          <Box component="ul" sx={RULED_LIST}>
            {phase.tasks.map((task) => (
              <TaskRow
                key={task._id}
                incident={incident}
                task={task}
                onTick={(isDone) => tick(task._id, isDone)}
              />
            ))}
          </Box>
        </Section>
      ))}
    </>
  );
}

function Progress({ tasks, width }: { tasks: ShownTask[]; width: number }) {
  const t = useTexts();
  const done = tasks.filter(({ isDone }) => isDone).length;

  return (
    <Box sx={{ display: "flex", alignItems: "center", gap: 1.5 }}>
      <Typography variant="body2" color="textSecondary" noWrap>
        {t("progress", { done, total: tasks.length })}
      </Typography>
      <LinearProgress
        aria-hidden
        variant="determinate"
        value={(done / tasks.length) * 100}
        sx={{ width }}
      />
    </Box>
  );
}
