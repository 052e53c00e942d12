import Box from "@mui/material/Box";
import type { ReactNode } from "react";

interface ScrollerProps {
  label: string;
  component?: "div" | "span";
  children: ReactNode;
}

/** Keeps its content from swamping the page, and scrolls by keyboard too. */
export function Scroller({
  label,
  component = "div",
  children,
}: ScrollerProps) {
  return (
    <Box
      component={component}
      role="group"
      aria-label={label}
      tabIndex={0}
      sx={{
        display: "block",
        maxHeight: 480,
        overflow: "auto",
        outlineOffset: -2,
      }}
    >
      {children}
    </Box>
  );
}
