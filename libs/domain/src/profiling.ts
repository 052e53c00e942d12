import type { AssetType } from "./asset";
import type { Localized } from "./language";
import { readIpRange } from "./scope-matching/ip-range";
import { SEVERITY_BANDS } from "./severity";

// prettier-ignore
export const PROFILING_KIND_LABELS = {
  domain: { en: "Domain", id: "Domain" },
  host: { en: "Host", id: "Host" },
  technology: { en: "Technology", id: "Teknologi" },
  document: { en: "Exposed document", id: "Dokumen terbuka" },
  leaked_account: { en: "Leaked account", id: "Akun bocor" },
} satisfies Record<string, Localized>;

export type ProfilingKind = keyof typeof PROFILING_KIND_LABELS;
export const PROFILING_KINDS = Object.keys(
  PROFILING_KIND_LABELS,
) as ProfilingKind[];

export const PROFILING_STATUS_LABELS = {
  waiting: { en: "Waiting", id: "Menunggu" },
  accepted: { en: "Accepted", id: "Diterima" },
  rejected: { en: "Rejected", id: "Ditolak" },
} satisfies Record<string, Localized>;

export type ProfilingStatus = keyof typeof PROFILING_STATUS_LABELS;
export const PROFILING_STATUSES = Object.keys(
  PROFILING_STATUS_LABELS,
) as ProfilingStatus[];

/** Lowest first. */
export const RISKS = ["informational", ...SEVERITY_BANDS] as const;
export type Risk = (typeof RISKS)[number];

export const PROFILING_LIMITS = {
  value: 500,
  secret: 4000,
  source: 500,
  notes: 2000,
  /** In one report, review or addition to the inventory. */
  atOnce: 100,
  /** In one program. */
  entries: 10_000,
} as const;

/** The kinds that name a place on a network, and so can become assets. */
export const isAddressKind = (kind: ProfilingKind) =>
  kind === "domain" || kind === "host";

/** Of a domain or a host, as `readEntryValues` wrote it. */
export function assetTypeOfAddress(address: string): AssetType {
  if (address.startsWith("*.")) return "wildcard";
  return address.includes(":") || readIpRange(address) ? "network" : "web";
}
