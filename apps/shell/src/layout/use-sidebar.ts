import { useTheme } from "@mui/material/styles";
import useMediaQuery from "@mui/material/useMediaQuery";
import { useState } from "react";
import { readCookie, writeCookie } from "../preferences/cookies";

const COOKIE = "sidebar";

export interface SidebarState {
  /** A drawer on phones and tablets; from 1280 px it can shrink to a rail. */
  form: "drawer" | "full" | "rail";
  isDrawerOpen: boolean;
  /** Absent at widths where the sidebar has only one form. */
  toggle?: () => void;
  closeDrawer: () => void;
}

export function useSidebar(): SidebarState {
  const { breakpoints } = useTheme();
  const isDesktop = useMediaQuery(breakpoints.up("md"), { noSsr: true });
  const isWide = useMediaQuery(breakpoints.up("lg"), { noSsr: true });
  const [isRail, setRail] = useState(() => readCookie(COOKIE) === "rail");
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const drawer = { isDrawerOpen, closeDrawer: () => setDrawerOpen(false) };

  function toggleRail() {
    writeCookie(COOKIE, isRail ? "full" : "rail");
    setRail(!isRail);
  }

  if (!isDesktop) {
    return { ...drawer, form: "drawer", toggle: () => setDrawerOpen(true) };
  }
  if (!isWide) return { ...drawer, form: "full" };
  return { ...drawer, form: isRail ? "rail" : "full", toggle: toggleRail };
}
