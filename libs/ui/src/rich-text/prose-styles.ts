import { MONO_FONT } from "../theme";

export const CODE_STYLES = {
  fontFamily: MONO_FONT,
  fontSize: "0.8125rem",
  fontVariantLigatures: "none",
  lineHeight: 1.55,
  whiteSpace: "pre-wrap",
  tabSize: 4,
} as const;

export const WELL_STYLES = {
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  bgcolor: "background.subtle",
} as const;

/** One look for the editor and the view, so that what is written is what is read. */
export const PROSE_STYLES = {
  minWidth: 0,
  typography: "body1",
  whiteSpace: "pre-wrap",
  overflowWrap: "anywhere",
  // Inter would draw -> as an arrow and 0x1 with a multiplication sign.
  fontVariantLigatures: "none",
  "& :where(p, ul, ol, pre, h1, h2, h3, h4, h5, h6)": { m: 0 },
  "& > * + *": { mt: 1.25 },
  "& li > * + *": { mt: 0.75 },
  "& li + li": { mt: 0.5 },
  "& :is(ul, ol)": { pl: 3.5 },
  "& li::marker": { color: "text.secondary" },
  "& [data-level]": { fontSize: "1em", fontWeight: 600, lineHeight: 1.4 },
  "& [data-level='1']": { fontSize: "1.25em" },
  "& [data-level='2']": { fontSize: "1.1em" },
  "& > * + [data-level]": { mt: 2.5 },
  "& > [data-level] + *": { mt: 0.75 },
  "& strong": { fontWeight: 650 },
  "& a": { color: "primary.main", textUnderlineOffset: 3 },
  "& code": CODE_STYLES,
  "& :not(pre) > code": {
    px: 0.5,
    py: 0.125,
    borderRadius: 0.5,
    bgcolor: "neutral.tint",
  },
  "& pre": { ...CODE_STYLES, px: 1.5, py: 1.25 },
  "& table": { width: "100%", borderCollapse: "collapse" },
  "& :is(th, td)": {
    minWidth: 112,
    px: 1.25,
    py: 0.75,
    border: 1,
    borderColor: "divider",
    textAlign: "left",
    verticalAlign: "top",
  },
  "& th": { bgcolor: "background.subtle", fontWeight: 600 },
} as const;
