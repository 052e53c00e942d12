import type { TypographyVariantsOptions } from "@mui/material/styles";

export const MONO_FONT =
  'ui-monospace, "SF Mono", "Cascadia Code", Menlo, Consolas, "Liberation Mono", "Control Pictures", monospace';

const size = (pixels: number) => `${pixels / 16}rem`;

const heading = (pixels: number, line: number, tracking: number) => ({
  fontSize: size(pixels),
  lineHeight: line / pixels,
  fontWeight: 600,
  letterSpacing: `${tracking}em`,
});

/** `h1` titles a page, `h2` a dialog or a part of a page, `h3` a card. */
export const TYPOGRAPHY: TypographyVariantsOptions = {
  fontFamily: '"Inter Variable", "Control Pictures", system-ui, sans-serif',
  fontWeightBold: 600,
  h1: heading(24, 32, -0.02),
  h2: heading(18, 26, -0.014),
  h3: heading(15, 22, -0.009),
  h4: heading(14, 20, -0.006),
  h5: heading(14, 20, -0.006),
  h6: heading(14, 20, -0.006),
  subtitle1: { fontSize: size(14), lineHeight: 1.5, fontWeight: 600 },
  subtitle2: { fontSize: size(13), lineHeight: 1.5, fontWeight: 600 },
  body1: { fontSize: size(14), lineHeight: 1.57 },
  body2: { fontSize: size(13), lineHeight: 1.54 },
  caption: { fontSize: size(12), lineHeight: 1.5 },
  overline: {
    fontSize: size(11),
    lineHeight: 1.5,
    fontWeight: 600,
    letterSpacing: "0.06em",
  },
  button: { fontSize: size(14), fontWeight: 550, textTransform: "none" },
};
