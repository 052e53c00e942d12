import type { Components, Theme } from "@mui/material/styles";

declare module "@mui/material/styles" {
  interface CssThemeVariables {
    enabled: true;
  }
}

export type Overrides = Components<Omit<Theme, "components">>;

/** A palette entry by its path, in whichever scheme is showing. */
export const color = (path: string) =>
  `var(--mui-palette-${path.replace(".", "-")})`;

export const HAIRLINE = `1px solid ${color("divider")}`;

export const FOCUS_RING = {
  outline: `2px solid ${color("primary.main")}`,
  outlineOffset: 2,
};

export const RESTING_SHADOW = "0 1px 2px rgba(10, 25, 35, 0.05)";

export const FLOATING_SHADOW =
  "0 12px 32px -8px rgba(10, 25, 35, 0.22), 0 2px 6px rgba(10, 25, 35, 0.06)";
