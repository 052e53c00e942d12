import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("request-inbox", {
  title: { en: "Requests", id: "Permintaan" },
  subtitle: {
    en: "What visitors and companies ask to have tested.",
    id: "Permintaan pengujian dari pengunjung dan perusahaan.",
  },
  search: {
    en: "Search requests",
    id: "Cari permintaan",
  },
  kind: { en: "Kind", id: "Jenis" },
  empty: { en: "No requests yet", id: "Belum ada permintaan" },
  emptyHint: {
    en: "They come from the public quotation page, and from companies' portals.",
    id: "Permintaan datang dari halaman penawaran publik dan dari portal perusahaan.",
  },
});
