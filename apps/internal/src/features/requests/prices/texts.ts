import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("prices", {
  title: { en: "Prices", id: "Harga" },
  subtitle: {
    en: "An estimate is the targets' days, or the minimum, times the day rate. PPN of {{rate}}% comes on top.",
    id: "Estimasi adalah jumlah hari target, atau hari minimum, dikali tarif per hari. PPN {{rate}}% ditambahkan di atasnya.",
  },
  starting: {
    en: "These are starting values, and no customer sees them. Make them yours, then save.",
    id: "Ini nilai awal, dan belum terlihat oleh pelanggan. Sesuaikan, lalu simpan.",
  },
  changed: {
    en: "A colleague has saved other prices since you opened these. Saving again replaces theirs.",
    id: "Rekan Anda menyimpan harga lain sejak halaman ini dibuka. Menyimpan lagi akan menggantikannya.",
  },
  loadTheirs: { en: "Load theirs", id: "Muat versinya" },
  dayRate: { en: "Day rate, before PPN", id: "Tarif per hari, sebelum PPN" },
  minimum: { en: "Minimum days", id: "Hari minimum" },
  days: { en: "Days for one target", id: "Hari untuk satu target" },
  guide: { en: "What the sizes mean", id: "Arti tiap ukuran" },
  guideHint: {
    en: "As customers read them. Android and iOS count as one mobile app each.",
    id: "Seperti yang dibaca pelanggan. Android dan iOS masing-masing dihitung satu aplikasi seluler.",
  },
  publish: { en: "Show estimates", id: "Tampilkan estimasi" },
  publishHint: {
    en: "Anyone can then read this table. When off, requests still arrive, with no estimate.",
    id: "Tabel ini dapat dibaca siapa saja. Jika nonaktif, permintaan tetap masuk tanpa estimasi.",
  },
  save: { en: "Save prices", id: "Simpan harga" },
  saved: { en: "Prices saved", id: "Harga disimpan" },
});
