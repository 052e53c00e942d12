import Box from "@mui/material/Box";
import type { PointerEvent } from "react";
import { GLOBE, GRATICULE, HEIGHT, OUTLINES, PLACES, WIDTH } from "./atlas";
import type { LinkedProps } from "./linked";
import { MapLabel } from "./map-label";
import { useTexts } from "./texts";
import { useRisen } from "./use-risen";

const color = (name: string) => `var(--mui-palette-${name})`;

const LOOK = {
  position: "relative",
  "& svg": { display: "block", overflow: "visible" },
  "& path, & circle": {
    vectorEffect: "non-scaling-stroke",
    strokeLinejoin: "round",
  },
  "& .globe": { fill: color("background-subtle"), stroke: color("divider") },
  "& .graticule": { fill: "none", stroke: color("divider"), strokeWidth: 0.5 },
  "& .land": {
    fill: `color-mix(in oklab, ${color("outline")} 55%, ${color("background-paper")})`,
    stroke: color("background-paper"),
    strokeWidth: 0.5,
    "& > *": { transition: "fill 0.4s" },
  },
  "& .land circle": { stroke: color("background-paper"), strokeWidth: 1.5 },
  "& .dot": { r: { xs: "11px", sm: "7px" } },
  "& .marks": { fill: "none", pointerEvents: "none", strokeWidth: 1.5 },
  "& .active": { stroke: color("text-primary") },
  "& .pulse": {
    stroke: color("secondary-main"),
    opacity: 0,
    transformBox: "fill-box",
    transformOrigin: "center",
    animation: "origin-rose 1.6s ease-out 3",
  },
  "@keyframes origin-rose": { from: { opacity: 1, transform: "scale(0.1)" } },
};

export function WorldMap({ figures, shade, active, onActive }: LinkedProps) {
  const t = useTexts();
  const risen = useRisen(figures);
  const figureOf = (code: string | undefined) =>
    figures.find(({ country }) => country === code);
  const chosen = figureOf(active);

  function shaded(country: string | undefined) {
    const figure = figureOf(country);
    return {
      style: figure && { fill: shade(figure.count) },
      "data-country": figure?.country,
    };
  }

  function follow({ target }: PointerEvent) {
    onActive((target as SVGElement).dataset.country);
  }

  return (
    <Box sx={LOOK}>
      <svg
        role="img"
        aria-label={t("map")}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        onPointerOver={follow}
        onPointerLeave={({ pointerType }) => {
          if (pointerType === "mouse") onActive(undefined);
        }}
      >
        <path className="globe" d={GLOBE} />
        <path className="graticule" d={GRATICULE} />
        <g className="land">
          {OUTLINES.map(({ country, d }, index) => (
            <path key={index} d={d} {...shaded(country)} />
          ))}
          {figures.toReversed().map(({ country }) => (
            <Dot key={country} country={country} {...shaded(country)} />
          ))}
        </g>
        <g className="marks">
          {chosen && (
            <g className="active">
              <path d={OUTLINES.find((one) => one.country === active)?.d} />
              <Dot country={chosen.country} />
            </g>
          )}
          {risen.map(({ country, count }) => (
            <Pulse key={`${country} ${count}`} country={country} />
          ))}
        </g>
      </svg>
      {chosen && <MapLabel {...chosen} />}
    </Box>
  );
}

/** Stands for a country that is too small to see. */
function Dot({ country, ...rest }: { country: string }) {
  const place = PLACES.get(country);
  return (
    place?.isSmall && (
      <circle cx={place.x} cy={place.y} r={7} className="dot" {...rest} />
    )
  );
}

function Pulse({ country }: { country: string }) {
  const place = PLACES.get(country);
  return place && <circle className="pulse" cx={place.x} cy={place.y} r={36} />;
}
