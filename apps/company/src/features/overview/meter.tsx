import Box from "@mui/material/Box";
import type { Tone } from "@ronda/ui";

/** Repeats figures that stand beside it, so screen readers skip it. `share` is from 0 to 1. */
export function Meter({ share, tone }: { share: number; tone: Tone }) {
  return (
    <Box
      aria-hidden
      sx={{ height: 6, borderRadius: 3, bgcolor: "action.hover" }}
    >
      <Box
        sx={{ height: 1, borderRadius: "inherit", bgcolor: `${tone}.light` }}
        style={{ width: `${100 * share}%` }}
      />
    </Box>
  );
}
