import type { Localized } from "./language";

const area = (en: string, id: string, paths: RegExp) => ({
  label: { en, id } satisfies Localized,
  paths,
});

/** How the API's calls are grouped. The English labels are the OpenAPI tags. */
// prettier-ignore
export const API_AREAS = [
  area("Findings", "Temuan", /\/program\/report\/|\/(reply|receipt)\//),
  area("Pentests", "Pentest", /\/(engagement|checklist|profiling|library|final-report|generate-report|template|credit|certificate|quotation)\//),
  area("Programs", "Program", /^\/bugbounty\//),
  area("Assets", "Aset", /^\/asset\//),
  area("Vulnerabilities", "Kerentanan", /\/vulnerability\//),
  area("Scans", "Pemindaian", /^\/scan\//),
  area("Alerts", "Peringatan", /\/(alert|source|entity|threat-map)\//),
  area("Incidents", "Insiden", /^\/incident\//),
  area("Money", "Keuangan", /\/wallets?\//),
  area("Files", "Berkas", /^\/file\//),
  area("Integrations", "Integrasi", /\/(token|webhooks?)\//),
  area("Signing in", "Masuk", /\/auth\/|-password$/),
  area("Back office", "Administrasi platform", /^\/(user|reference|mail)\/internal\/|impersonate/),
  area("Companies and teams", "Perusahaan dan tim", /^\/(companies|user\/company|audit)\/|\/invitation\//),
  area("Account", "Akun", /^\/user\/|\/notifications\//),
];

export const OTHER_AREA: Localized = { en: "General", id: "Umum" };

/** The first area that a path under `/api` fits. */
export function apiAreaOf(path: string): Localized {
  return API_AREAS.find(({ paths }) => paths.test(path))?.label ?? OTHER_AREA;
}
