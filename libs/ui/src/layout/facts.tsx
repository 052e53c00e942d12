import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";

/** A list of labelled values, each a `Fact`. */
export function Facts({ children }: { children: ReactNode }) {
  return (
    <Box component="dl" sx={{ m: 0, display: "grid", gap: 1.25 }}>
      {children}
    </Box>
  );
}

export function Fact(props: { label: ReactNode; children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "flex",
        justifyContent: "space-between",
        alignItems: "baseline",
        gap: 2,
        minWidth: 0,
      }}
    >
      <Typography component="dt" variant="body2" color="textSecondary">
        {props.label}
      </Typography>
      <Typography
        component="dd"
        variant="body2"
        sx={{ fontWeight: 550, textAlign: "right", minWidth: 0 }}
      >
        {props.children}
      </Typography>
    </Box>
  );
}
