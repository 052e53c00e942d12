import Down from "@mui/icons-material/ArrowDownwardRounded";
import Up from "@mui/icons-material/ArrowUpwardRounded";
import Remove from "@mui/icons-material/DeleteOutlineRounded";
import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import { FormTextField, IconAction } from "@ronda/ui";
import type { Step } from "./task-places";
import { useTexts } from "./texts";

const CARD = {
  display: "flex",
  gap: 0.5,
  p: 1.5,
  pr: 0.5,
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  bgcolor: "background.subtle",
  "& [aria-disabled=true]": { opacity: 0.35, cursor: "default" },
};

const MOVES = [
  { name: "up", step: -1, icon: <Up /> },
  { name: "down", step: 1, icon: <Down /> },
] as const;

interface TaskCardProps {
  index: number;
  canMove: (step: Step) => boolean;
  onMove: (step: Step) => void;
  onRemove: () => void;
}

export function TaskCard({ index, canMove, onMove, onRemove }: TaskCardProps) {
  const t = useTexts();
  const label = t("task", { number: index + 1 });

  return (
    <Box role="group" aria-label={label} sx={CARD}>
      <Stack spacing={1} sx={{ flex: 1, minWidth: 0 }}>
        <FormTextField name={`tasks.${index}.title`} label={label} />
        <FormTextField
          multiline
          name={`tasks.${index}.guidance`}
          label={t("guidance")}
        />
      </Stack>
      <Stack>
        {MOVES.map(({ name, step, icon }) => (
          <IconAction
            key={name}
            label={t(name)}
            // A disabled button would drop the focus at the end of the list.
            aria-disabled={!canMove(step)}
            onClick={() => onMove(step)}
          >
            {icon}
          </IconAction>
        ))}
        <IconAction label={t("remove")} onClick={onRemove}>
          <Remove />
        </IconAction>
      </Stack>
    </Box>
  );
}
