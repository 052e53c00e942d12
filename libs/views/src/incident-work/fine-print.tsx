import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";

/** A row's small facts, side by side. They wrap whole on a narrow screen. */
export function FinePrint({ children }: { children: ReactNode }) {
  return (
    <Typography
      variant="caption"
      component="div"
      color="textSecondary"
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: "2px 12px",
        mt: 0.5,
        "&:empty": { display: "none" },
      }}
    >
      {children}
    </Typography>
  );
}
