import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { LanguageSwitch } from "../preferences/language-switch";
import { SchemeSwitch } from "../preferences/scheme-switch";
import { Logo } from "./logo";
import { FULL_HEIGHT } from "./measures";
import { CONTENT_ID } from "./skip-link";

/**
 * For pages outside a portal. Content hangs from the top, so that none of
 * it moves when more loads.
 */
export function BareLayout({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        minHeight: FULL_HEIGHT,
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
      <Box
        component="main"
        id={CONTENT_ID}
        tabIndex={-1}
        sx={{ pt: { xs: 2, sm: "11vh" }, pb: 4, outline: 0 }}
      >
        {children}
      </Box>
    </Box>
  );
}
