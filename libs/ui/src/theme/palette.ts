import type { PaletteOptions } from "@mui/material/styles";

export const TONES = [
  "neutral",
  "primary",
  "secondary",
  "success",
  "warning",
  "error",
  "info",
] as const;
export type Tone = (typeof TONES)[number];

declare module "@mui/material/styles" {
  interface PaletteColor {
    /** A quiet fill, for tags, alerts and selected rows. */
    tint: string;
    /** Text on the tint. */
    ink: string;
  }
  interface SimplePaletteColorOptions {
    tint?: string;
    ink?: string;
  }
  interface Palette {
    neutral: PaletteColor;
    /** The edge of a control, stronger than a divider. */
    outline: string;
  }
  interface PaletteOptions {
    neutral?: SimplePaletteColorOptions;
    outline?: string;
  }
  interface TypeBackground {
    /** Table heads, code and wells inside a card. */
    subtle: string;
  }
}

/** Too light to carry text on white, so they mark things: dots, bars, logos. */
const BRAND: Record<Tone, string> = {
  neutral: "#8a97a0",
  primary: "#25a6a6",
  secondary: "#f2623b",
  success: "#25b164",
  warning: "#e1d512",
  error: "#e7443b",
  info: "#4a8fe7",
};

type Shades = [main: string, hover: string, tint: string, ink: string];

function tones(contrastText: string, shades: Record<Tone, Shades>) {
  return Object.fromEntries(
    TONES.map((tone) => {
      const [main, dark, tint, ink] = shades[tone];
      return [
        tone,
        { light: BRAND[tone], main, dark, tint, ink, contrastText },
      ];
    }),
  );
}

export const LIGHT_PALETTE = {
  ...tones("#ffffff", {
    neutral: ["#55636c", "#3d4950", "#edf0f2", "#424f57"],
    primary: ["#147a7a", "#0e6161", "#e2f3f2", "#0e6161"],
    secondary: ["#bd401c", "#9c3314", "#fdebe4", "#a13514"],
    success: ["#157a43", "#0f6135", "#e2f5ea", "#116638"],
    warning: ["#7a6a00", "#615400", "#faf5cf", "#665900"],
    error: ["#c42e26", "#a3231c", "#fde9e7", "#ab251e"],
    info: ["#2463b8", "#1b4f96", "#e7f0fc", "#1d549e"],
  }),
  background: { default: "#f6f8f9", paper: "#ffffff", subtle: "#f8fafb" },
  text: { primary: "#14212a", secondary: "#56646d", disabled: "#8a97a0" },
  divider: "#e3e8eb",
  outline: "#c5ced4",
  action: { active: "#56646d", hover: "rgba(20, 50, 65, 0.04)" },
} satisfies PaletteOptions;

export const DARK_PALETTE = {
  ...tones("#081315", {
    neutral: ["#a2b0b8", "#bcc8ce", "#242e34", "#bcc8ce"],
    primary: ["#41bfbd", "#68d1cf", "#133335", "#74d8d5"],
    secondary: ["#f78a6b", "#faa58c", "#3b241d", "#faa58c"],
    success: ["#4cc684", "#72d69f", "#153324", "#79dba5"],
    warning: ["#dbd04a", "#e8df76", "#333116", "#e5dc6e"],
    error: ["#f47c74", "#f89b95", "#3d2021", "#f9a19b"],
    info: ["#78aef2", "#9ac2f6", "#192c45", "#9ac2f6"],
  }),
  background: { default: "#0d1215", paper: "#141b1f", subtle: "#182126" },
  text: { primary: "#e7edf0", secondary: "#9baab3", disabled: "#66757e" },
  divider: "#253037",
  outline: "#3d4b54",
  action: { active: "#9baab3", hover: "rgba(200, 225, 235, 0.05)" },
} satisfies PaletteOptions;
