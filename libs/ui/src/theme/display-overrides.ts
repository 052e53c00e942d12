import { color, FOCUS_RING, HAIRLINE, type Overrides } from "./overrides";
import { TONES } from "./palette";
import { MONO_FONT } from "./typography";

const soft = (tone: string) => ({
  backgroundColor: color(`${tone}.tint`),
  color: color(`${tone}.ink`),
});

const COLORED = TONES.filter((tone) => tone !== "neutral");
const ALERTS = ["success", "warning", "error", "info"] as const;

export const DISPLAY_OVERRIDES: Overrides = {
  MuiCssBaseline: {
    styleOverrides: {
      body: { fontFeatureSettings: '"cv05"' },
      "code, kbd, pre, samp": { fontFamily: MONO_FONT },
      "a:focus-visible, summary:focus-visible": FOCUS_RING,
      "@media (prefers-reduced-motion: reduce)": {
        "*, ::before, ::after": {
          animationDuration: "0.01ms !important",
          animationIterationCount: "1 !important",
          transitionDuration: "0.01ms !important",
        },
      },
    },
  },
  MuiTypography: {
    defaultProps: { variantMapping: { subtitle1: "p", subtitle2: "p" } },
  },
  MuiChip: {
    defaultProps: { size: "small" },
    styleOverrides: {
      root: {
        borderRadius: 6,
        fontSize: 12,
        fontWeight: 550,
        variants: [
          {
            props: { variant: "filled", color: "default" },
            style: soft("neutral"),
          },
          ...COLORED.map((tone) => ({
            props: { variant: "filled" as const, color: tone },
            style: { ...soft(tone), "&:hover": soft(tone) },
          })),
        ],
      },
      deleteIcon: { "&, &:hover": { color: "inherit" } },
    },
  },
  MuiAlert: {
    styleOverrides: {
      root: {
        borderRadius: 10,
        variants: ALERTS.map((severity) => ({
          props: { variant: "standard" as const, severity },
          style: soft(severity),
        })),
      },
      icon: { fontSize: 20, paddingTop: 8 },
      message: { overflowWrap: "anywhere" },
    },
  },
  MuiTableCell: {
    styleOverrides: {
      root: { padding: "10px 16px", borderBottom: HAIRLINE },
      head: {
        paddingBlock: 8,
        fontSize: 12,
        fontWeight: 550,
        whiteSpace: "nowrap",
        color: color("text.secondary"),
        backgroundColor: color("background.subtle"),
      },
    },
  },
  MuiTableSortLabel: {
    styleOverrides: { root: { verticalAlign: "top" }, icon: { fontSize: 14 } },
  },
  MuiLinearProgress: {
    styleOverrides: {
      root: {
        height: 6,
        borderRadius: 3,
        backgroundColor: color("neutral.tint"),
      },
      bar: { borderRadius: 3 },
    },
  },
  MuiSkeleton: {
    styleOverrides: { root: { backgroundColor: color("neutral.tint") } },
  },
};
