import type { Localized } from "@ronda/domain";

/** A metric in plain words. Questions and hints are short enough for one line. */
export interface MetricText {
  name: Localized;
  /** Shown until a value is chosen; then that value's hint is. */
  question: Localized;
  values: Record<string, { name: Localized; hint: Localized }>;
}

export const NONE = { en: "None", id: "Tidak ada" };
export const LOW = { en: "Low", id: "Rendah" };
export const HIGH = { en: "High", id: "Tinggi" };
