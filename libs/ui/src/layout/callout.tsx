import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";

interface CalloutProps {
  title: string;
  hint: string;
  /** The buttons that answer it. */
  children: ReactNode;
}

/** Something that waits for the reader, at the top of a page. */
export function Callout({ title, hint, children }: CalloutProps) {
  return (
    <Card
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1.5,
        p: 2,
        bgcolor: "primary.tint",
        borderColor: "primary.light",
      }}
    >
      <Box sx={{ flex: "1 1 320px" }}>
        <Typography variant="subtitle1">{title}</Typography>
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
      </Box>
      {children}
    </Card>
  );
}
