import Inbox from "@mui/icons-material/InboxOutlined";
import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import type { Tone } from "../theme";

export interface EmptyStateProps {
  title: string;
  /** What to do next. */
  description?: string;
  action?: ReactNode;
  icon?: ReactNode;
  tone?: Tone;
}

export function EmptyState(props: EmptyStateProps) {
  const {
    title,
    description,
    action,
    icon = <Inbox />,
    tone = "neutral",
  } = props;

  return (
    <Box
      sx={{
        display: "grid",
        justifyItems: "center",
        textAlign: "center",
        textWrap: "balance",
        px: 3,
        py: 6,
      }}
    >
      <Box
        sx={{
          display: "flex",
          p: 1.25,
          mb: 2,
          borderRadius: 1.5,
          bgcolor: `${tone}.tint`,
          color: `${tone}.ink`,
        }}
      >
        {icon}
      </Box>
      <Typography variant="h3" component="p">
        {title}
      </Typography>
      {description && (
        <Typography
          color="textSecondary"
          sx={{ mt: 0.5, maxWidth: 420, overflowWrap: "anywhere" }}
        >
          {description}
        </Typography>
      )}
      {action && <Box sx={{ mt: 2 }}>{action}</Box>}
    </Box>
  );
}
