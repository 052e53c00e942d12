import { defineTexts } from "../texts";

export const useTexts = defineTexts("picture", {
  choose: { en: "Choose a picture", id: "Pilih gambar" },
  replace: { en: "Replace", id: "Ganti" },
  remove: { en: "Remove", id: "Hapus" },
  removeTitle: { en: "Remove this picture?", id: "Hapus gambar ini?" },
  removeText: {
    en: "Initials are shown in its place.",
    id: "Inisial nama akan ditampilkan sebagai gantinya.",
  },
  hint: {
    en: "PNG, JPEG, GIF or WebP, under 5 MB.",
    id: "PNG, JPEG, GIF, atau WebP, di bawah 5 MB.",
  },
  empty: {
    en: "{{name}}: This file is empty.",
    id: "{{name}}: Berkas ini kosong.",
  },
  unreadable: {
    en: "{{name}}: This file is damaged, has too many pixels, or is not the kind of picture that its name says. Save it again as PNG or JPEG.",
    id: "{{name}}: Berkas ini rusak, pikselnya terlalu banyak, atau isinya bukan jenis gambar yang tertera pada namanya. Simpan ulang sebagai PNG atau JPEG.",
  },
});
