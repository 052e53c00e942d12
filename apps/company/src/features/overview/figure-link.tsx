import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";

interface FigureLinkProps {
  label: string;
  to: string;
  hint?: string;
  children: ReactNode;
}

/** A figure inside a card, which leads to what it counts. */
export function FigureLink({ label, to, hint, children }: FigureLinkProps) {
  return (
    <Link
      component={RouterLink}
      to={to}
      color="inherit"
      underline="none"
      sx={{
        display: "block",
        m: -1,
        p: 1,
        borderRadius: 0.75,
        "&:hover": { bgcolor: "action.hover" },
      }}
    >
      <Typography variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Typography variant="h2" component="div">
        {children}
      </Typography>
      {hint && (
        <Typography variant="caption" component="p" color="textSecondary">
          {hint}
        </Typography>
      )}
    </Link>
  );
}

export function FigureRow({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        gap: "16px 32px",
        pb: 2,
        mb: 2,
        borderBottom: 1,
        borderColor: "divider",
      }}
    >
      {children}
    </Box>
  );
}
