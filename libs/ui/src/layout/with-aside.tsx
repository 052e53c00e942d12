import Box from "@mui/material/Box";
import type { ReactNode } from "react";

/** Content with a column of cards beside it, or under it on a narrower screen. */
export function WithAside(props: { aside: ReactNode; children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: {
          xs: "minmax(0, 1fr)",
          lg: "minmax(0, 1fr) 340px",
        },
        alignItems: "start",
        gap: 2,
      }}
    >
      <Box sx={{ display: "grid", gap: 2 }}>{props.children}</Box>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns:
            "repeat(auto-fit, minmax(min(300px, 100%), 1fr))",
          gap: 2,
        }}
      >
        {props.aside}
      </Box>
    </Box>
  );
}
