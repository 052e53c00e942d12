import Box from "@mui/material/Box";
import type { ReactNode } from "react";

interface SideBySideProps {
  /** The width from which they stand in a row. */
  from?: "md" | "lg";
  children: ReactNode;
}

/** Cards of equal width, which stack on a narrow screen. */
export function SideBySide({ from = "md", children }: SideBySideProps) {
  return (
    <Box
      sx={{
        display: "grid",
        gridAutoFlow: { [from]: "column" },
        gridAutoColumns: "minmax(0, 1fr)",
        gap: 2,
      }}
    >
      {children}
    </Box>
  );
}
