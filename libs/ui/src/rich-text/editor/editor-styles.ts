import { PROSE_STYLES, WELL_STYLES } from "../prose-styles";

const ring = (tone: string) => ({
  borderColor: `${tone}.main`,
  boxShadow: `0 0 0 3px var(--mui-palette-${tone}-tint)`,
});

/** The look of a text field, around the toolbar and the text together. */
export function frameStyles(invalid: boolean) {
  return {
    border: 1,
    borderRadius: 1,
    borderColor: invalid ? "error.main" : "outline",
    bgcolor: "background.paper",
    "&:has(.ProseMirror-focused)": ring(invalid ? "error" : "primary"),
  } as const;
}

export const TEXT_STYLES = {
  ...PROSE_STYLES,
  px: 1.75,
  py: 1.5,
  outline: "none",
  // Bounded, so that the toolbar stays within reach of a long text.
  maxHeight: "max(320px, 70vh)",
  overflowY: "auto",
  "@media (pointer: coarse)": { fontSize: 16 },
  "& pre:not(.react-renderer *)": WELL_STYLES,
  "& .tableWrapper": { overflowX: "auto" },
  "& .selectedCell": { bgcolor: "primary.tint" },
  "& .ProseMirror-selectednode > * > :first-of-type": {
    outline: "2px solid var(--mui-palette-primary-main)",
  },
  "& .ProseMirror-gapcursor::after": { borderColor: "text.primary" },
  "& [data-control]": { color: "secondary.main" },
  "& [data-control='13']": { color: "text.secondary", fontSize: "0.75em" },
  "& [data-prompt]::before": {
    content: "attr(data-prompt)",
    fontStyle: "italic",
    float: "left",
    height: 0,
    maxWidth: "100%",
    overflowX: "clip",
    whiteSpace: "nowrap",
    textOverflow: "ellipsis",
    color: "text.secondary",
    pointerEvents: "none",
  },
} as const;
