import Box from "@mui/material/Box";
import { useState, type PointerEvent } from "react";
import { useFormatNumber } from "../display";
import { areaUnder, axisTop, stacked } from "./geometry";
import { Legend } from "./legend";
import { fillOf, type Series } from "./series";

interface TrendChartProps {
  label: string;
  /** The names of evenly spaced points in time, oldest first. */
  points: string[];
  /** From the bottom of the stack up. */
  series: Series[];
}

const LAYER = { position: "absolute", inset: 0 } as const;
const AXIS = {
  display: "flex",
  justifyContent: "space-between",
  typography: "caption",
  color: "text.secondary",
};

/**
 * Counts over time, stacked. The legend reads out one point: the last, or the
 * one chosen by the pointer or the arrow keys. To a screen reader it is a slider.
 */
export function TrendChart({ label, points, series }: TrendChartProps) {
  const formatNumber = useFormatNumber();
  const [chosen, setChosen] = useState<number>();
  const last = points.length - 1;
  const at = Math.min(chosen ?? last, last);
  const name = points[at] ?? "";
  const stack = stacked(series.map(({ values }) => values));
  const top = axisTop(Math.max(0, ...(stack.at(-1) ?? [])));
  const reading = series.map((one) => `${one.label} ${one.values[at]}`);

  function follow({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = Math.max(0, clientX - left) / width;
    setChosen(Math.floor(share * points.length));
  }

  return (
    // The point stays chosen on the way to the legend, whose entries may be links.
    <div
      onPointerLeave={({ pointerType }) => {
        if (pointerType === "mouse") setChosen(undefined);
      }}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) setChosen(undefined);
      }}
    >
      <Legend series={series} at={at} name={name} />
      <Box
        sx={{
          display: "grid",
          gridTemplate: "160px auto / auto 1fr",
          gap: 1,
          mt: 2.5,
        }}
      >
        <Box
          aria-hidden
          sx={{ ...AXIS, flexDirection: "column", textAlign: "right", my: -1 }}
        >
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{formatNumber(value)}</span>
          ))}
        </Box>
        <Box
          onPointerDown={follow}
          onPointerMove={follow}
          sx={{
            position: "relative",
            borderBlock: "1px solid",
            borderColor: "divider",
            touchAction: "pan-y",
            "&:has(:focus-visible)": {
              outline: "2px solid var(--mui-palette-primary-main)",
              outlineOffset: 2,
            },
          }}
        >
          <Box
            sx={{ height: "50%", borderBottom: 1, borderColor: "divider" }}
          />
          {series
            .map((one, index) => (
              <Box
                key={one.label}
                sx={{ ...LAYER, ...fillOf(one, index) }}
                style={{ clipPath: areaUnder(stack[index] ?? [], top) }}
              />
            ))
            .toReversed()}
          {chosen !== undefined && (
            <Box
              sx={{ ...LAYER, width: "1px", bgcolor: "text.primary" }}
              style={{ left: `${(100 * (at + 0.5)) / points.length}%` }}
            />
          )}
          <input
            type="range"
            max={last}
            value={at}
            aria-label={label}
            aria-valuetext={`${name}: ${reading.join(", ")}`}
            onChange={({ target }) => setChosen(target.valueAsNumber)}
            style={{
              ...LAYER,
              width: "100%",
              height: "100%",
              margin: 0,
              opacity: 0,
              pointerEvents: "none",
            }}
          />
        </Box>
        <Box aria-hidden sx={{ ...AXIS, gridColumn: 2 }}>
          <span>{points[0]}</span>
          <span>{points[Math.round(last / 2)]}</span>
          <span>{points[last]}</span>
        </Box>
      </Box>
    </div>
  );
}
