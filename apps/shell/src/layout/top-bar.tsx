import MenuOpen from "@mui/icons-material/MenuOpenRounded";
import MenuIcon from "@mui/icons-material/MenuRounded";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import type { ReactNode } from "react";
import { LanguageSwitch } from "../preferences/language-switch";
import { SchemeSwitch } from "../preferences/scheme-switch";
import { Logo } from "./logo";
import { useTexts } from "./texts";
import type { SidebarState } from "./use-sidebar";

export const TOP_BAR_HEIGHT = 56;

const TOGGLE_LABELS = {
  drawer: "openMenu",
  full: "collapseMenu",
  rail: "expandMenu",
} as const;

interface TopBarProps {
  sidebar: SidebarState;
  children: ReactNode;
}

export function TopBar({ sidebar: { form, toggle }, children }: TopBarProps) {
  const t = useTexts();
  const ToggleIcon = form === "full" ? MenuOpen : MenuIcon;

  return (
    <Box
      component="header"
      sx={{
        position: "sticky",
        top: 0,
        zIndex: "appBar",
        display: "flex",
        alignItems: "center",
        gap: 0.5,
        height: TOP_BAR_HEIGHT,
        px: { xs: 1, sm: 2, md: 3 },
        borderBottom: 1,
        borderColor: "divider",
        bgcolor: "background.paper",
      }}
    >
      {toggle && (
        <IconButton aria-label={t(TOGGLE_LABELS[form])} onClick={toggle}>
          <ToggleIcon fontSize="small" />
        </IconButton>
      )}
      {form === "drawer" && <Logo />}
      <Box sx={{ flex: 1 }} />
      <LanguageSwitch />
      <SchemeSwitch />
      {children}
    </Box>
  );
}
