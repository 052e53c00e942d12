import {
  geoArea,
  geoCentroid,
  geoGraticule,
  geoNaturalEarth1,
  geoPath,
} from "d3-geo";
import type { MultiPolygon, Polygon } from "geojson";
import { iso31661NumericToAlpha2 } from "iso-3166";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import outlines from "world-atlas/countries-110m.json";
import { SMALL_PLACES } from "./small-places";

export const WIDTH = 960;
export const HEIGHT = 500;

const JAKARTA_LONGITUDE = 106.85;
/** In the drawing's square units. A smaller country is hard to see or point at. */
const LEAST_AREA = 20;

export interface Place {
  x: number;
  y: number;
  isSmall: boolean;
}

const projection = geoNaturalEarth1()
  .rotate([-JAKARTA_LONGITUDE, 0])
  .fitExtent(
    [
      [1, 1],
      [WIDTH - 1, HEIGHT - 1],
    ],
    { type: "Sphere" },
  );
const path = geoPath(projection).digits(1);

const world = outlines as unknown as Topology<{
  countries: GeometryCollection;
}>;
const countries = feature(world, world.objects.countries).features.map(
  ({ id = "", geometry }) => ({
    country: iso31661NumericToAlpha2[id],
    shape: geometry as Polygon | MultiPolygon,
  }),
);

export const GLOBE = path({ type: "Sphere" }) ?? "";
export const GRATICULE = path(geoGraticule().step([30, 30])()) ?? "";

/** A few territories have no country code. */
export const OUTLINES = countries.map(({ country, shape }) => ({
  country,
  d: path(shape) ?? "",
}));

/** By country code. */
export const PLACES = new Map<string, Place>();
for (const { country, shape } of countries) {
  const isSmall = path.area(shape) < LEAST_AREA;
  if (country) place(country, geoCentroid(mainlandOf(shape)), isSmall);
}
for (const [country, point] of Object.entries(SMALL_PLACES))
  place(country, point, true);

function place(country: string, point: [number, number], isSmall: boolean) {
  const [x = 0, y = 0] = projection(point) ?? [];
  PLACES.set(country, { x, y, isSmall });
}

/** The middle of all of France, with its lands overseas, is in the sea. */
function mainlandOf(shape: Polygon | MultiPolygon): Polygon {
  if (shape.type === "Polygon") return shape;
  return shape.coordinates
    .map((coordinates): Polygon => ({ type: "Polygon", coordinates }))
    .reduce((a, b) => (geoArea(a) >= geoArea(b) ? a : b));
}
