import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { BareLayout } from "../layout/bare-layout";
import { NightWatch } from "./night-watch";

/** The frame of each page that leads into an account. */
export function Entrance({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { xs: "100%", md: "50% 50%" },
        bgcolor: "background.paper",
      }}
    >
      <BareLayout>
        <Box sx={{ maxWidth: 400, mx: "auto" }}>{children}</Box>
      </BareLayout>
      <NightWatch />
    </Box>
  );
}
