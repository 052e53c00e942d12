import type { Localized } from "./language";

export const SCAN_FREQUENCIES = ["daily", "weekly", "monthly"] as const;
export type ScanFrequency = (typeof SCAN_FREQUENCIES)[number];

export const SCAN_FREQUENCY_LABELS: Record<ScanFrequency, Localized> = {
  daily: { en: "Daily", id: "Harian" },
  weekly: { en: "Weekly", id: "Mingguan" },
  monthly: { en: "Monthly", id: "Bulanan" },
};

export const ENGINE_LIMITS = {
  /** In one call. */
  targets: 20,
  /** A company's scans that are queued or running. */
  underWay: 50,
  /** A company's. */
  schedules: 100,
  /** The last day that every month has. */
  monthDay: 28,
} as const;
