import MenuOpen from "@mui/icons-material/MenuOpenRounded";
import MenuIcon from "@mui/icons-material/MenuRounded";
import IconButton from "@mui/material/IconButton";
import type { ReactNode } from "react";
import { HeaderBar } from "./header-bar";
import { PortalLogo } from "./portal-logo";
import { useTexts } from "./texts";
import type { SidebarState } from "./use-sidebar";

const TOGGLE_LABELS = {
  drawer: "openMenu",
  full: "collapseMenu",
  rail: "expandMenu",
} as const;

interface TopBarProps {
  sidebar: SidebarState;
  action: ReactNode;
  children: ReactNode;
}

export function TopBar({ sidebar, action, children }: TopBarProps) {
  const { form, toggle } = sidebar;
  const t = useTexts();
  const ToggleIcon = form === "full" ? MenuOpen : MenuIcon;

  return (
    <HeaderBar
      start={
        <>
          {toggle && form !== "horizontal" && (
            <IconButton aria-label={t(TOGGLE_LABELS[form])} onClick={toggle}>
              <ToggleIcon fontSize="small" />
            </IconButton>
          )}
          {(form === "drawer" || form === "horizontal") && <PortalLogo />}
        </>
      }
      action={action}
      end={children}
    />
  );
}
