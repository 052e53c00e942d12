import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("internal-programs", {
  title: { en: "Programs", id: "Program" },
  subtitle: {
    en: "Every company's programs, with their reports and budgets.",
    id: "Program semua perusahaan, beserta laporan dan anggarannya.",
  },
  pending_one: {
    en: "{{count}} program waits for approval or a quote",
    id: "{{count}} program menunggu persetujuan atau penawaran",
  },
  pending_other: {
    en: "{{count}} programs wait for approval or a quote",
    id: "{{count}} program menunggu persetujuan atau penawaran",
  },
  pendingHint: {
    en: "A program takes no reports until it is approved.",
    id: "Program belum menerima laporan sebelum disetujui.",
  },
  showPending: { en: "Show pending", id: "Tampilkan yang menunggu" },
  empty: { en: "No programs yet", id: "Belum ada program" },
  emptyHint: {
    en: "A company's program is listed here from its first draft.",
    id: "Program perusahaan tercantum di sini sejak masih berupa draf.",
  },
});
