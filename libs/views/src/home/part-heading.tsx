import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";

/** Heads several sections, beside the controls that they share. */
export function PartHeading(props: { title: string; children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1,
        mt: 1,
      }}
    >
      <Typography variant="h2" sx={{ flex: "1 1 240px" }}>
        {props.title}
      </Typography>
      {props.children}
    </Box>
  );
}
