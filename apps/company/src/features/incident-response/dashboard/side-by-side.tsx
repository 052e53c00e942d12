import Box from "@mui/material/Box";
import type { ReactNode } from "react";

export function SideBySide({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { xs: "1fr", md: "1fr 1fr" },
        gap: 2,
      }}
    >
      {children}
    </Box>
  );
}
