import Box from "@mui/material/Box";
import { useId, type AriaAttributes } from "react";

interface SegmentsProps<Value> extends AriaAttributes {
  options: { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

const SEGMENT = {
  position: "relative",
  flex: "1 1 auto",
  px: 1,
  py: 0.5,
  borderRadius: 0.75,
  fontSize: 13,
  fontWeight: 550,
  textAlign: "center",
  whiteSpace: "nowrap",
  color: "text.secondary",
  "@media (pointer: coarse)": { py: 1 },
  "&:hover": { color: "text.primary" },
  "&:has(:checked)": {
    bgcolor: "primary.tint",
    color: "primary.ink",
    boxShadow: "inset 0 0 0 1px var(--mui-palette-primary-main)",
  },
  "&:has(:focus-visible)": {
    outline: "2px solid var(--mui-palette-primary-main)",
    outlineOffset: 2,
  },
  "& input": {
    position: "absolute",
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    opacity: 0,
    cursor: "pointer",
  },
};

/** Native radios drawn as buttons: one tab stop, and arrows choose. */
export function Segments<Value extends string>(props: SegmentsProps<Value>) {
  const { options, value, onChange, ...aria } = props;
  const name = useId();

  return (
    <Box
      role="radiogroup"
      {...aria}
      sx={{
        display: "flex",
        gap: 0.25,
        p: 0.25,
        border: 1,
        borderColor: aria["aria-invalid"] ? "error.main" : "divider",
        borderRadius: 1,
        bgcolor: "background.subtle",
      }}
    >
      {options.map((option) => (
        <Box key={option.value} component="label" sx={SEGMENT}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </Box>
      ))}
    </Box>
  );
}
