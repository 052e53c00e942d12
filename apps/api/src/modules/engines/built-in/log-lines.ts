import type { Language, Localized } from "@ronda/domain";

const list = (names: Localized[], language: Language) =>
  names.map((name) => name[language]).join(", ");

export const LINES = {
  visiting: (host: string) => ({
    en: `Opening the front page of ${host}.`,
    id: `Membuka halaman depan ${host}.`,
  }),
  checked: (label: string, name: Localized, count: number) => ({
    en: `${label} · ${name.en}: ${count ? `${count} found` : "nothing found"}`,
    id: `${label} · ${name.id}: ${count ? `${count} ditemukan` : "tidak ada masalah"}`,
  }),
  skipped: (label: string, names: Localized[], why: Localized) => ({
    en: `${label} · ${why.en} Not checked: ${list(names, "en")}.`,
    id: `${label} · ${why.id} Tidak diperiksa: ${list(names, "id")}.`,
  }),
  shut: (origin: string) => ({
    en: `${origin} · The port is shut, and the site answers over HTTPS.`,
    id: `${origin} · Port ini tertutup, dan situs menjawab melalui HTTPS.`,
  }),
  noNames: (why: Localized) => ({
    en: `DNS · ${why.en} Related host names were not collected.`,
    id: `DNS · ${why.id} Nama host terkait tidak dikumpulkan.`,
  }),
};
