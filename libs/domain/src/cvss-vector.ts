import type { Localized } from "./language";

export const CVSS_VERSIONS = ["3.0", "3.1", "4.0"] as const;
export type CvssVersion = (typeof CVSS_VERSIONS)[number];

/** Each metric's abbreviation and its values, in the standard's order. */
type Metrics = Record<string, readonly string[]>;

const metrics = (table: Record<string, string>): Metrics =>
  Object.fromEntries(
    Object.entries(table).map(([name, values]) => [name, values.split(" ")]),
  );

// prettier-ignore
const BASE_3 = metrics({
  AV: "N A L P", AC: "L H", PR: "N L H", UI: "N R", S: "U C",
  C: "N L H", I: "N L H", A: "N L H",
});

// prettier-ignore
const OPTIONAL_3 = metrics({
  E: "X U P F H", RL: "X O T W U", RC: "X U R C",
  CR: "X L M H", IR: "X L M H", AR: "X L M H",
  MAV: "X N A L P", MAC: "X L H", MPR: "X N L H", MUI: "X N R", MS: "X U C",
  MC: "X N L H", MI: "X N L H", MA: "X N L H",
});

// prettier-ignore
const BASE_4 = metrics({
  AV: "N A L P", AC: "L H", AT: "N P", PR: "N L H", UI: "N P A",
  VC: "N L H", VI: "N L H", VA: "N L H", SC: "N L H", SI: "N L H", SA: "N L H",
});

// prettier-ignore
const OPTIONAL_4 = metrics({
  E: "X A P U", CR: "X L M H", IR: "X L M H", AR: "X L M H",
  MAV: "X N A L P", MAC: "X L H", MAT: "X N P", MPR: "X N L H", MUI: "X N P A",
  MVC: "X N L H", MVI: "X N L H", MVA: "X N L H",
  MSC: "X N L H", MSI: "X N L H S", MSA: "X N L H S",
  S: "X N P", AU: "X N Y", R: "X A U I", V: "X D C", RE: "X L M H",
  U: "X Clear Green Amber Red",
});

export const CVSS_BASE_METRICS: Record<CvssVersion, Metrics> = {
  "3.0": BASE_3,
  "3.1": BASE_3,
  "4.0": BASE_4,
};

const ALL_METRICS: Record<CvssVersion, Metrics> = {
  "3.0": { ...BASE_3, ...OPTIONAL_3 },
  "3.1": { ...BASE_3, ...OPTIONAL_3 },
  "4.0": { ...BASE_4, ...OPTIONAL_4 },
};

export interface CvssVector {
  version: CvssVersion;
  metrics: Record<string, string>;
}

/** With a problem, `vector` is what could be read, for a calculator to show. */
export type CvssReading =
  | { vector: CvssVector; problem?: undefined }
  | { vector?: CvssVector; problem: Localized };

/**
 * Reads a vector as people paste it: in any letter case and metric order, with
 * spaces, brackets or a trailing slash.
 */
export function readCvss(text: string): CvssReading {
  const [prefix, ...parts] = text
    .replace(/[\s()]/g, "")
    .toUpperCase()
    .split("/")
    .filter(Boolean);
  const version = CVSS_VERSIONS.find((known) => prefix === `CVSS:${known}`);
  if (!version) return { problem: PROBLEMS.version };

  const vector: CvssVector = { version, metrics: {} };
  for (const part of parts) {
    const [name = ""] = part.split(":");
    const value = ALL_METRICS[version][name]?.find(
      (known) => part === `${name}:${known.toUpperCase()}`,
    );
    if (!value) return { vector, problem: PROBLEMS.unknown(part, version) };
    if (vector.metrics[name]) return { vector, problem: PROBLEMS.twice(name) };
    vector.metrics[name] = value;
  }

  const missing = Object.keys(CVSS_BASE_METRICS[version]).filter(
    (name) => !vector.metrics[name],
  );
  return missing.length
    ? { vector, problem: PROBLEMS.missing(missing.join(", ")) }
    : { vector };
}

export function writeCvss(
  { version, metrics }: CvssVector,
  { baseOnly = false } = {},
): string {
  const order = (baseOnly ? CVSS_BASE_METRICS : ALL_METRICS)[version];
  const parts = Object.keys(order)
    .filter((name) => metrics[name])
    .map((name) => `${name}:${metrics[name]}`);
  return [`CVSS:${version}`, ...parts].join("/");
}

const PROBLEMS = {
  version: {
    en: "A vector starts with CVSS:3.0/, CVSS:3.1/ or CVSS:4.0/.",
    id: "Vektor diawali CVSS:3.0/, CVSS:3.1/ atau CVSS:4.0/.",
  },
  unknown: (part: string, version: CvssVersion) => ({
    en: `${part} is not part of CVSS ${version}.`,
    id: `${part} tidak dikenal di CVSS ${version}.`,
  }),
  twice: (name: string) => ({
    en: `The metric ${name} is given twice.`,
    id: `Metrik ${name} ditulis dua kali.`,
  }),
  missing: (names: string) => ({
    en: `The vector lacks ${names}.`,
    id: `Vektor belum memuat ${names}.`,
  }),
};
