import { styled } from "@mui/material/styles";
import {
  CHECKLIST_STATUS_LABELS,
  CHECKLIST_STATUSES,
  type ChecklistStatus,
} from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { STATUS_TONES } from "../status-tones";

// Plain buttons under one style: a long checklist has hundreds of them.
const Group = styled("div")(
  ({ theme }) =>
    theme.unstable_sx({
      display: "inline-flex",
      flex: "none",
      gap: "2px",
      p: "2px",
      border: 1,
      borderColor: "divider",
      borderRadius: 1,
      bgcolor: "background.paper",
      "& button": {
        height: { xs: 34, sm: 26 },
        minWidth: 48,
        px: 1.125,
        border: 0,
        borderRadius: 0.75,
        bgcolor: "transparent",
        color: "text.secondary",
        fontFamily: "inherit",
        fontSize: 11.5,
        fontWeight: 550,
        whiteSpace: "nowrap",
        cursor: "pointer",
        "&:hover": { bgcolor: "action.hover", color: "text.primary" },
        "&:focus-visible": {
          outline: "2px solid",
          outlineColor: "primary.main",
        },
      },
    }),
  Object.entries(STATUS_TONES).map(([status, tone]) => ({
    [`& button[value=${status}][aria-pressed=true]`]: {
      backgroundColor: `var(--mui-palette-${tone}-tint)`,
      color: `var(--mui-palette-${tone}-ink)`,
      boxShadow: "inset 0 0 0 1px",
    },
  })),
);

interface StatusButtonsProps {
  label: string;
  value?: ChecklistStatus;
  onChoose: (status: ChecklistStatus) => void;
}

export function StatusButtons({ label, value, onChoose }: StatusButtonsProps) {
  const language = useLanguage();

  return (
    <Group role="group" aria-label={label}>
      {CHECKLIST_STATUSES.map((status) => (
        <button
          key={status}
          type="button"
          value={status}
          aria-pressed={value && status === value}
          onClick={() => onChoose(status)}
        >
          {CHECKLIST_STATUS_LABELS[status][language]}
        </button>
      ))}
    </Group>
  );
}
