import { color, FOCUS_RING, RESTING_SHADOW, type Overrides } from "./overrides";

export const BUTTON_OVERRIDES: Overrides = {
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: { root: { "&.Mui-focusVisible": FOCUS_RING } },
  },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: {
        minWidth: 0,
        lineHeight: "20px",
        variants: [
          {
            props: { size: "small" },
            style: { minHeight: 32, padding: "4px 10px", fontSize: 13 },
          },
          {
            props: { size: "medium" },
            style: { minHeight: 36, padding: "6px 14px" },
          },
          {
            props: { size: "large" },
            style: { minHeight: 44, padding: "10px 20px", fontSize: 15 },
          },
          {
            // The second-rank action stays neutral, so that one action leads.
            props: ({ variant, color }) =>
              variant === "outlined" &&
              (color === "primary" || color === "inherit"),
            style: {
              "--variant-outlinedColor": color("text.primary"),
              backgroundColor: color("background.paper"),
              borderColor: color("outline"),
              boxShadow: RESTING_SHADOW,
              "&:hover": { backgroundColor: color("neutral.tint") },
            },
          },
        ],
      },
      startIcon: { marginRight: 6, "& > *:nth-of-type(1)": { fontSize: 18 } },
      endIcon: { marginLeft: 4, "& > *:nth-of-type(1)": { fontSize: 18 } },
    },
  },
  MuiIconButton: { styleOverrides: { root: { borderRadius: 8 } } },
  MuiToggleButton: {
    styleOverrides: {
      root: {
        padding: "5px 12px",
        lineHeight: "20px",
        borderColor: color("outline"),
        color: color("text.secondary"),
        "&.Mui-selected, &.Mui-selected:hover": {
          backgroundColor: color("primary.tint"),
          color: color("primary.ink"),
        },
      },
    },
  },
  MuiLink: {
    defaultProps: { underline: "hover" },
    styleOverrides: { root: { borderRadius: 2, textUnderlineOffset: 3 } },
  },
  MuiTabs: {
    defaultProps: { variant: "scrollable", allowScrollButtonsMobile: true },
    styleOverrides: {
      root: { minHeight: 40, boxShadow: `inset 0 -1px ${color("divider")}` },
      scrollButtons: { width: 24, "&.Mui-disabled": { display: "none" } },
      list: ({ theme }) => ({
        gap: 14,
        [theme.breakpoints.up("sm")]: { gap: 24 },
      }),
    },
  },
  MuiTab: {
    styleOverrides: {
      root: {
        minWidth: 0,
        minHeight: 40,
        padding: "8px 2px",
        "&:hover, &.Mui-selected": { color: color("text.primary") },
        "&.Mui-focusVisible": { outlineOffset: -2, borderRadius: 6 },
      },
    },
  },
  MuiPagination: { defaultProps: { shape: "rounded" } },
  MuiPaginationItem: {
    styleOverrides: {
      root: {
        fontSize: 13,
        "&.Mui-selected": {
          backgroundColor: color("primary.tint"),
          color: color("primary.ink"),
          fontWeight: 600,
        },
      },
    },
  },
};
