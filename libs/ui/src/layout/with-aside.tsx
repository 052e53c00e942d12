import Box from "@mui/material/Box";
import type { ReactNode } from "react";

interface WithAsideProps {
  aside: ReactNode;
  /** The width from which the two stand side by side. */
  from?: "lg" | "xl";
  children: ReactNode;
}

/** Content with a column of cards beside it, or under it on a narrower screen. */
export function WithAside({ aside, from = "lg", children }: WithAsideProps) {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: {
          xs: "minmax(0, 1fr)",
          [from]: "minmax(0, 1fr) 340px",
        },
        alignItems: "start",
        gap: 2,
      }}
    >
      <Box sx={{ display: "grid", gap: 2 }}>{children}</Box>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns:
            "repeat(auto-fit, minmax(min(300px, 100%), 1fr))",
          gap: 2,
        }}
      >
        {aside}
      </Box>
    </Box>
  );
}
