import {
  CVSS_BASE_METRICS,
  readCvss,
  writeCvss,
  type CvssVector,
  type CvssVersion,
} from "@ronda/domain";
import { useState } from "react";

/** The answers that mean the same in another version. */
function carryOver(from: CvssVector, version: CvssVersion): CvssVector {
  const base = CVSS_BASE_METRICS[version];
  if (base === CVSS_BASE_METRICS[from.version]) return { ...from, version };
  const shared = Object.entries(from.metrics).filter(([metric, value]) =>
    base[metric]?.includes(value),
  );
  return { version, metrics: Object.fromEntries(shared) };
}

/** A vector's text, seen and edited as a version and a set of answers. */
export function useVector(text: string, onChange: (text: string) => void) {
  const [emptyVersion, setEmptyVersion] = useState<CvssVersion>("3.1");
  // A look at the other version must not cost the answers already given.
  const [setAside, setSetAside] = useState<CvssVector>();
  const reading = readCvss(text);
  const vector = reading.vector ?? { version: emptyVersion, metrics: {} };

  function write(next: CvssVector) {
    setEmptyVersion(next.version);
    onChange(Object.keys(next.metrics).length ? writeCvss(next) : "");
  }

  return {
    vector,
    problem: text.trim() ? reading.problem : undefined,
    choose(metric: string, value: string) {
      write({ ...vector, metrics: { ...vector.metrics, [metric]: value } });
    },
    switchTo(version: CvssVersion) {
      const isReturning = setAside?.version === version;
      setSetAside(Object.keys(vector.metrics).length ? vector : undefined);
      write(isReturning ? setAside : carryOver(vector, version));
    },
    clear() {
      setSetAside(undefined);
      write({ ...vector, metrics: {} });
    },
  };
}
