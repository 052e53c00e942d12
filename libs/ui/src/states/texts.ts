import { defineTexts } from "../texts";

export const useTexts = defineTexts("states", {
  loading: { en: "Loading", id: "Memuat" },
  failed: { en: "This could not be loaded", id: "Data gagal dimuat" },
  failedHint: {
    en: "Check your connection, then try again.",
    id: "Periksa koneksi Anda, lalu coba lagi.",
  },
  missing: { en: "Not found", id: "Tidak ditemukan" },
  missingHint: {
    en: "It does not exist, or it has not been shared with you.",
    id: "Data ini tidak ada atau belum dibagikan kepada Anda.",
  },
  retry: { en: "Try again", id: "Coba lagi" },
});
