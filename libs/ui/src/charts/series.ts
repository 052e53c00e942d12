import type { Tone } from "../theme";

export interface Series {
  label: string;
  tone: Tone;
  /** One for each of the chart's points. */
  values: number[];
  /** The list that a point's value counts. */
  pathAt?: (point: number) => string;
}

const MARK = "var(--mui-palette-background-paper)";
const stripes = (degrees: number) =>
  `repeating-linear-gradient(${degrees}deg, ${MARK} 0 1px, transparent 1px 6px)`;

const PATTERNS = [
  "none",
  stripes(135),
  `radial-gradient(${MARK} 1px, transparent 1.5px) 0 0 / 6px 6px`,
  stripes(45),
  stripes(90),
];

/** Each series has a pattern of its own, so that colour is not all that tells it. */
export const fillOf = ({ tone }: Series, index: number) => ({
  background: PATTERNS[index % PATTERNS.length],
  bgcolor: `${tone}.light`,
});
