import Add from "@mui/icons-material/AddRounded";
import Checklist from "@mui/icons-material/ChecklistRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import type { Incident } from "@ronda/contract";
import { EmptyState, QueryState, RowsSkeleton } from "@ronda/ui";
import { useState } from "react";
import { useTasks } from "../endpoints";
import { PlaybookDialog } from "./playbook-dialog";
import { TaskDialog } from "./task-dialog";
import { TaskList } from "./task-list";
import { useTexts } from "./texts";

export function TasksTab({ incident }: { incident: Incident }) {
  const t = useTexts();
  const query = useTasks({ params: { id: incident._id } });
  const [dialog, setDialog] = useState<"playbook" | "task">();
  const close = () => setDialog(undefined);
  const offered =
    query.currentData?.playbook.filter(({ is_applied }) => !is_applied) ?? [];

  const buttons = incident.allowed_actions.includes("respond") && (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
      {offered.length > 0 && (
        <Button
          variant="outlined"
          startIcon={<Checklist />}
          onClick={() => setDialog("playbook")}
        >
          {t("applyPlaybook")}
        </Button>
      )}
      <Button
        variant="outlined"
        startIcon={<Add />}
        onClick={() => setDialog("task")}
      >
        {t("addTask")}
      </Button>
    </Box>
  );

  return (
    <Stack spacing={2}>
      <QueryState
        query={query}
        skeleton={
          <Card>
            <RowsSkeleton />
          </Card>
        }
      >
        {({ task: tasks }) =>
          tasks.length > 0 ? (
            <TaskList incident={incident} tasks={tasks} buttons={buttons} />
          ) : (
            <Card>
              <EmptyState
                icon={<Checklist />}
                title={t("none")}
                description={buttons ? t("noneHint") : undefined}
                action={buttons}
              />
            </Card>
          )
        }
      </QueryState>
      {dialog === "playbook" && (
        <PlaybookDialog
          incident={incident._id}
          playbooks={offered}
          onClose={close}
        />
      )}
      {dialog === "task" && <TaskDialog incident={incident} onClose={close} />}
    </Stack>
  );
}
