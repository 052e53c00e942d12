import {
  color,
  FLOATING_SHADOW,
  HAIRLINE,
  RESTING_SHADOW,
  type Overrides,
} from "./overrides";

const FLOATING = { border: HAIRLINE, boxShadow: FLOATING_SHADOW };

export const SURFACE_OVERRIDES: Overrides = {
  MuiPaper: { styleOverrides: { root: { backgroundImage: "none" } } },
  MuiCard: {
    defaultProps: { variant: "outlined" },
    styleOverrides: { root: { borderRadius: 12, boxShadow: RESTING_SHADOW } },
  },
  MuiAppBar: { defaultProps: { elevation: 0, color: "inherit" } },
  MuiPopover: { styleOverrides: { paper: { ...FLOATING, borderRadius: 10 } } },
  MuiMenu: {
    styleOverrides: { paper: { marginTop: 4 }, list: { padding: 4 } },
  },
  MuiMenuItem: {
    styleOverrides: {
      root: {
        borderRadius: 6,
        padding: "7px 10px",
        "&.Mui-focusVisible": { outlineOffset: -2 },
      },
    },
  },
  MuiListItemButton: {
    styleOverrides: { root: { "&.Mui-focusVisible": { outlineOffset: -2 } } },
  },
  MuiListItemIcon: { styleOverrides: { root: { minWidth: 32 } } },
  MuiBackdrop: {
    styleOverrides: {
      root: {
        "&:not(.MuiBackdrop-invisible)": {
          backgroundColor: "rgba(8, 15, 20, 0.5)",
        },
      },
    },
  },
  MuiDialog: {
    styleOverrides: {
      paper: ({ theme }) => ({
        variants: [
          {
            props: ({ fullScreen }) => !fullScreen,
            style: {
              ...FLOATING,
              borderRadius: 14,
              [theme.breakpoints.down("sm")]: { margin: 16, width: "100%" },
            },
          },
        ],
      }),
    },
  },
  MuiDialogTitle: {
    defaultProps: { variant: "h2" },
    styleOverrides: { root: { padding: "20px 24px 8px" } },
  },
  MuiDialogActions: { styleOverrides: { root: { padding: "4px 24px 20px" } } },
  MuiTooltip: {
    styleOverrides: {
      tooltip: {
        padding: "5px 8px",
        borderRadius: 6,
        fontSize: 12,
        backgroundColor: color("text.primary"),
        color: color("background.paper"),
      },
      arrow: { color: color("text.primary") },
    },
  },
};
