import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { LanguageSwitch } from "../preferences/language-switch";
import { SchemeSwitch } from "../preferences/scheme-switch";
import { Logo } from "./logo";

/** For pages outside a portal: a slim header, and the content in the middle. */
export function BareLayout({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: "grid",
        gridTemplate: "auto 1fr / minmax(0, 1fr)",
        minHeight: "100dvh",
        px: { xs: 2, sm: 4 },
        bgcolor: "background.paper",
      }}
    >
      <Box
        component="header"
        sx={{ display: "flex", alignItems: "center", gap: 0.5, height: 72 }}
      >
        <Logo />
        <Box sx={{ flex: 1 }} />
        <LanguageSwitch />
        <SchemeSwitch />
      </Box>
      <Box component="main" sx={{ alignSelf: "center", pt: 2, pb: 9 }}>
        {children}
      </Box>
    </Box>
  );
}
