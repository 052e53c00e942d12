import { NIGHT } from "./night-colors";

const TEAL = NIGHT.teal;

const RADII = [50, 100, 150, 200];

const SIGHTINGS = [
  { x: 106, y: -106, color: "#f2623b" },
  { x: -94, y: 34, color: "#e1d512" },
  { x: 128, y: 153, color: TEAL },
  { x: -153, y: -128, color: TEAL },
];

/** The logo's motif, drawn large: a round of the watch and what it has seen. */
export function PatrolRings() {
  return (
    <svg
      aria-hidden
      viewBox="-220 -220 440 440"
      style={{ flex: 1, minHeight: 0, marginBottom: 32 }}
    >
      <linearGradient id="sweep" x1="0" y1="0" x2="1" y2="0.7">
        <stop offset="0.15" stopColor={TEAL} stopOpacity="0" />
        <stop offset="1" stopColor={TEAL} stopOpacity="0.4" />
      </linearGradient>
      <path d="M0 0L0-200A200 200 0 0 1 173-100z" fill="url(#sweep)" />
      <g fill="none" stroke={TEAL}>
        {RADII.map((radius) => (
          <circle key={radius} r={radius} opacity={0.5 - radius / 600} />
        ))}
        <path d="M-215 0h430M0-215v430" opacity="0.15" strokeDasharray="2 6" />
        <path d="M0 0L173-100" opacity="0.8" />
      </g>
      {SIGHTINGS.map(({ x, y, color }) => (
        <g key={x} fill={color} transform={`translate(${x} ${y})`}>
          <circle r="12" opacity="0.2" />
          <circle r="4.5" />
        </g>
      ))}
      <circle r="7" fill="#fff" />
    </svg>
  );
}
