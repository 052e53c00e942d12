import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { LanguageSwitch } from "../preferences/language-switch";
import { SchemeSwitch } from "../preferences/scheme-switch";
import { BELOW_BANNER, TOP_BAR_HEIGHT } from "./measures";

interface HeaderBarProps {
  start: ReactNode;
  /** Stands before the language and the colour scheme. */
  action?: ReactNode;
  end: ReactNode;
  /** Slides it out of sight, unless it holds the keyboard's focus. */
  isTuckedAway?: boolean;
}

export function HeaderBar({
  start,
  action,
  end,
  isTuckedAway,
}: HeaderBarProps) {
  return (
    <Box
      component="header"
      sx={{
        position: "sticky",
        top: BELOW_BANNER,
        zIndex: ({ zIndex }) => zIndex.appBar - 1,
        display: "flex",
        alignItems: "center",
        gap: 0.5,
        height: TOP_BAR_HEIGHT,
        px: { xs: 1, sm: 2, md: 3 },
        borderBottom: 1,
        borderColor: "divider",
        bgcolor: "background.paper",
        transition: "translate 200ms",
        translate: isTuckedAway ? "0 -100%" : "none",
        "&:has(:focus-visible)": { translate: "none" },
      }}
    >
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          gap: 0.5,
          flex: 1,
          minWidth: 0,
          // An icon button brings its own padding; the logo does not.
          "& > a:only-child": { ml: { xs: 1, sm: 0 } },
        }}
      >
        {start}
      </Box>
      {action}
      <LanguageSwitch />
      <SchemeSwitch />
      {end}
    </Box>
  );
}
