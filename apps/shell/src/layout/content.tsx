import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { CONTENT_ID } from "./skip-link";

export const GUTTER = { xs: 2, sm: 3, md: 4 };

interface ContentProps {
  maxWidth: number;
  children: ReactNode;
}

export function Content({ maxWidth, children }: ContentProps) {
  return (
    <Box
      component="main"
      id={CONTENT_ID}
      tabIndex={-1}
      sx={{ width: "100%", maxWidth, mx: "auto", p: GUTTER, outline: 0 }}
    >
      {children}
    </Box>
  );
}
