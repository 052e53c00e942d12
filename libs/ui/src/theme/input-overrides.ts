import { color, type Overrides } from "./overrides";

const OUTLINE = "& .MuiOutlinedInput-notchedOutline";

/** Labels sit above their fields instead of floating in them. */
export const INPUT_OVERRIDES: Overrides = {
  MuiTextField: { defaultProps: { size: "small" } },
  MuiFormControl: { defaultProps: { size: "small" } },
  MuiSelect: { defaultProps: { size: "small" } },
  MuiAutocomplete: {
    defaultProps: { size: "small" },
    styleOverrides: {
      listbox: { padding: 4, "& .MuiAutocomplete-option": { borderRadius: 6 } },
    },
  },
  MuiFormLabel: {
    styleOverrides: {
      root: {
        fontSize: 13,
        fontWeight: 550,
        "&, &.Mui-focused, &.Mui-error": { color: color("text.primary") },
      },
    },
  },
  MuiInputLabel: {
    defaultProps: { shrink: true },
    styleOverrides: {
      root: {
        position: "static",
        maxWidth: "100%",
        marginBottom: 6,
        transform: "none",
        whiteSpace: "normal",
      },
    },
  },
  MuiInputBase: {
    styleOverrides: {
      root: {
        // iOS zooms the page into a focused field whose text is smaller.
        "@media (pointer: coarse)": { fontSize: 16 },
      },
      input: {
        "&::placeholder": { color: color("text.secondary"), opacity: 0.85 },
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: {
        backgroundColor: color("background.paper"),
        "&:hover:not(.Mui-focused, .Mui-error, .Mui-disabled)": {
          [OUTLINE]: { borderColor: color("text.disabled") },
        },
        "&.Mui-focused": {
          boxShadow: `0 0 0 3px ${color("primary.tint")}`,
          [OUTLINE]: { borderWidth: 1.5 },
        },
        "&.Mui-focused.Mui-error": {
          boxShadow: `0 0 0 3px ${color("error.tint")}`,
        },
      },
      notchedOutline: {
        top: 0,
        borderColor: color("outline"),
        "& legend": { display: "none" },
      },
    },
  },
  MuiFormHelperText: { styleOverrides: { root: { margin: "6px 0 0" } } },
  MuiCheckbox: { defaultProps: { size: "small", disableRipple: true } },
  MuiRadio: { defaultProps: { size: "small", disableRipple: true } },
};
