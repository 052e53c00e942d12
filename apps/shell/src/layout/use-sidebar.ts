import { useTheme } from "@mui/material/styles";
import useMediaQuery from "@mui/material/useMediaQuery";
import { useState } from "react";
import { useCookieChoice } from "../preferences/use-cookie-choice";

const SIZES = ["medium", "large", "small"] as const;

export interface SidebarState {
  /**
   * A drawer on phones and tablets. From 1280 px it can shrink to a rail, or
   * give way to a horizontal menu.
   */
  form: "drawer" | "full" | "rail" | "horizontal";
  /** Of the full form. */
  size: (typeof SIZES)[number];
  isDrawerOpen: boolean;
  closeDrawer: () => void;
  /** Each of these three is absent where it would change nothing. */
  toggle?: () => void;
  toggleHorizontal?: () => void;
  resize?: () => void;
}

export function useSidebar(): SidebarState {
  const { breakpoints } = useTheme();
  const isDesktop = useMediaQuery(breakpoints.up("md"), { noSsr: true });
  const isWide = useMediaQuery(breakpoints.up("lg"), { noSsr: true });
  const [form, toggle] = useCookieChoice("sidebar", ["full", "rail"]);
  const [size, resize] = useCookieChoice("sidebar_size", SIZES);
  const [menu, toggleHorizontal] = useCookieChoice("menu", [
    "sidebar",
    "horizontal",
  ]);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const base = { size, isDrawerOpen, closeDrawer: () => setDrawerOpen(false) };

  if (!isDesktop) {
    return { ...base, form: "drawer", toggle: () => setDrawerOpen(true) };
  }
  if (!isWide) return { ...base, form: "full", resize };
  if (menu === "horizontal") return { ...base, form: menu, toggleHorizontal };
  if (form === "rail") return { ...base, form, toggle, toggleHorizontal };
  return { ...base, form, toggle, toggleHorizontal, resize };
}
