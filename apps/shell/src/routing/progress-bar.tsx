import { keyframes } from "@emotion/react";
import Box from "@mui/material/Box";
import { useIsInProgress } from "./progress";

/** A navigation that is over sooner shows no bar. */
const THROTTLE_MS = 200;
const DURATION_MS = 5000;

const advance = keyframes({ from: { width: "0%" }, to: { width: "96%" } });

/** Screen readers are told by the skeleton that stands in for the page. */
export function ProgressBar() {
  if (!useIsInProgress()) return null;

  return (
    <Box
      aria-hidden
      data-progress-bar
      sx={{
        position: "fixed",
        top: 0,
        left: 0,
        zIndex: "tooltip",
        height: 3,
        bgcolor: "primary.light",
        animation: `${advance} ${DURATION_MS}ms cubic-bezier(0.1, 0.7, 0.3, 1) ${THROTTLE_MS}ms both`,
      }}
    />
  );
}
