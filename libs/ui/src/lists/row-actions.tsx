import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { visibleText } from "@ronda/domain";

interface RowActionsProps {
  /** Names the row to a screen reader, which meets the same buttons in each. */
  subject: string;
  actions: { label: string; onClick: () => unknown; loading?: boolean }[];
}

/** The one or two buttons at the end of a row. */
export function RowActions({ subject, actions }: RowActionsProps) {
  if (actions.length === 0) return null;

  return (
    <Box sx={{ display: "flex", justifyContent: "flex-end", gap: 1 }}>
      {actions.map(({ label, onClick, loading }) => (
        <Button
          key={label}
          size="small"
          variant="outlined"
          aria-label={`${label}: ${visibleText(subject)}`}
          loading={loading}
          onClick={() => onClick()}
          sx={{ whiteSpace: "nowrap" }}
        >
          {label}
        </Button>
      ))}
    </Box>
  );
}
