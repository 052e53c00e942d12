import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("duplicates", {
  likely: { en: "Possible duplicate", id: "Kemungkinan duplikat" },
  likelyHint: {
    en: "Earlier findings of this company that look like this one.",
    id: "Temuan terdahulu di perusahaan ini yang mirip dengan temuan ini.",
  },
  more: { en: "Show {{count}} more", id: "Tampilkan {{count}} lainnya" },
  fewer: { en: "Show fewer", id: "Ringkas" },
  reject: { en: "Reject as its duplicate", id: "Tolak sebagai duplikatnya" },
  likeness: { en: "{{percent}}% alike", id: "{{percent}}% mirip" },
  sameAsset: { en: "Same asset", id: "Aset sama" },
  sameWeakness: { en: "Same weakness", id: "Kelemahan sama" },
  similarText: { en: "Similar wording", id: "Uraian serupa" },
  known: {
    en: "Possibly known from a scan",
    id: "Mungkin sudah diketahui dari pemindaian",
  },
  knownHint: {
    en: "Vulnerabilities that were open before this finding came in. The reporter cannot see them.",
    id: "Kerentanan yang sudah terbuka sebelum temuan ini masuk. Pelapor tidak dapat melihatnya.",
  },
  sameCve: { en: "Both name {{cve}}", id: "Sama-sama menyebut {{cve}}" },
  sameLocation: { en: "Same path", id: "Jalur URL sama" },
  similarTitle: { en: "Similar title", id: "Judul serupa" },
  revisedSince: {
    en: "Edited after this one came in: read its revisions first.",
    id: "Diubah setelah temuan ini masuk: baca dulu revisinya.",
  },
  wasFixed: {
    en: "It was fixed. If the flaw is there now, this is no duplicate.",
    id: "Temuan itu sudah diperbaiki. Jika celahnya ada sekarang, ini bukan duplikat.",
  },
  original: { en: "Original", id: "Temuan asli" },
  originalHint: {
    en: "The reporter is shown its time and status, signed, and nothing else.",
    id: "Pelapor hanya melihat waktu dan statusnya, bertanda tangan digital.",
  },
  search: {
    en: "Search by title or reference",
    id: "Cari judul atau referensi",
  },
  loading: { en: "Searching…", id: "Mencari…" },
  noneAlike: {
    en: "Nothing earlier looks alike. Type to search.",
    id: "Tidak ada temuan terdahulu yang mirip. Ketik untuk mencari.",
  },
  noMatch: {
    en: "No earlier finding of this company matches.",
    id: "Tidak ada temuan terdahulu di perusahaan ini yang cocok.",
  },
  clear: { en: "Clear", id: "Kosongkan" },
  open: { en: "Show choices", id: "Tampilkan pilihan" },
  close: { en: "Hide choices", id: "Sembunyikan pilihan" },
});
