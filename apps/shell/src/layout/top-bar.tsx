import MenuOpen from "@mui/icons-material/MenuOpenRounded";
import MenuIcon from "@mui/icons-material/MenuRounded";
import IconButton from "@mui/material/IconButton";
import useMediaQuery from "@mui/material/useMediaQuery";
import type { Feature } from "@ronda/views";
import type { ReactNode } from "react";
import { SearchButton } from "../search/search-button";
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
  features: Feature[];
  sidebar: SidebarState;
  action: ReactNode;
  children: ReactNode;
}

export function TopBar({ features, sidebar, action, children }: TopBarProps) {
  const { form, toggle } = sidebar;
  const t = useTexts();
  const isCrowded = useMediaQuery("(max-width: 420px)");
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
          {(form === "drawer" || form === "horizontal") && (
            <PortalLogo isMarkOnly={isCrowded} />
          )}
          <SearchButton features={features} />
        </>
      }
      action={action}
      end={children}
    />
  );
}
