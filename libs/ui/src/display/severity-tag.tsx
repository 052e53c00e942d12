import { SEVERITY_BANDS, SEVERITY_LABELS, type Severity } from "@ronda/domain";
import { useLanguage } from "../texts";
import type { Tone } from "../theme";
import { Tag } from "./tag";

export const SEVERITY_TONES: Record<Severity, Tone> = {
  informational: "neutral",
  none: "neutral",
  low: "success",
  medium: "primary",
  high: "warning",
  critical: "error",
};

interface SeverityTagProps {
  severity: Severity;
  score?: number | null;
}

/** Told by its name and its bars as well as by its colour. */
export function SeverityTag({ severity, score }: SeverityTagProps) {
  const label = SEVERITY_LABELS[severity][useLanguage()];
  const level = SEVERITY_BANDS.findIndex((band) => band === severity);

  return (
    <Tag tone={SEVERITY_TONES[severity]} icon={<Bars level={level} />}>
      {typeof score === "number" ? `${label} ${score.toFixed(1)}` : label}
    </Tag>
  );
}

function Bars({ level }: { level: number }) {
  return (
    <svg aria-hidden width={11} height={10} fill="currentColor">
      {SEVERITY_BANDS.map((band, index) => (
        <rect
          key={band}
          x={index * 3}
          y={6 - index * 2}
          width={2}
          height={4 + index * 2}
          rx={0.5}
          opacity={index <= level ? 1 : 0.25}
        />
      ))}
    </svg>
  );
}
