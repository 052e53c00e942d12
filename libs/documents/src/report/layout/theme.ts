import type { Severity } from "@ronda/domain";
import { COLORS as SHARED } from "../../pdf/frame";

export const COLORS = {
  ...SHARED,
  night: "#0e2a33",
  mist: "#a9c4c9",
  accent: "#4fd1c5",
  panel: "#f3f6f7",
  white: "#ffffff",
};

const GREY = { fill: "#66757e", color: COLORS.white };

export const SEVERITY_COLORS: Record<Severity, typeof GREY> = {
  critical: { fill: "#c62828", color: COLORS.white },
  high: { fill: "#f5bd1f", color: COLORS.ink },
  medium: { fill: COLORS.primary, color: COLORS.white },
  low: { fill: "#2e7d32", color: COLORS.white },
  informational: GREY,
  none: GREY,
};

/** In points. */
export const LETTER = { width: 612, height: 792 };
export const MARGIN = { side: 56, top: 68, bottom: 64 };
export const WIDTH = LETTER.width - 2 * MARGIN.side;
export const HEIGHT = LETTER.height - MARGIN.top - MARGIN.bottom;

export const BODY_SIZE = 9.5;

/** Above each block. A margin below could spill over, and leave a blank page. */
export const GAP = 8;
