import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("request-inbox", {
  title: { en: "Requests", id: "Permintaan" },
  subtitle: {
    en: "What visitors and companies ask to have tested, or want help with.",
    id: "Permintaan pengujian dan bantuan dari pengunjung dan perusahaan.",
  },
  search: {
    en: "Search requests",
    id: "Cari permintaan",
  },
  kind: { en: "Kind", id: "Jenis" },
  empty: { en: "No requests yet", id: "Belum ada permintaan" },
  emptyHint: {
    en: "They come from the public quotation, demo and UU PDP pages, and from companies' portals.",
    id: "Permintaan datang dari halaman penawaran, demo, UU PDP, dan portal perusahaan.",
  },
});
