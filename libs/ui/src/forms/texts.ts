import { defineTexts } from "../texts";

export const useTexts = defineTexts("forms", {
  cancel: { en: "Cancel", id: "Batal" },
  copy: { en: "Copy", id: "Salin" },
  copied: { en: "Copied", id: "Tersalin" },
  copyFailed: { en: "Could not copy", id: "Gagal menyalin" },
  leaveTitle: {
    en: "Leave without saving?",
    id: "Tinggalkan tanpa menyimpan?",
  },
  leaveWarning: {
    en: "What you have changed here will be lost.",
    id: "Perubahan Anda di halaman ini akan hilang.",
  },
  leave: { en: "Leave", id: "Tinggalkan" },
  lowered: {
    en: "Lowered to the maximum, {{limit}}.",
    id: "Diturunkan ke batas maksimal, {{limit}}.",
  },
  raised: {
    en: "Raised to the minimum, {{limit}}.",
    id: "Dinaikkan ke batas minimal, {{limit}}.",
  },
  unfinishedTime: {
    en: "Fill in the whole date and time.",
    id: "Lengkapi tanggal dan jamnya.",
  },
  notRupiah: {
    en: "Enter whole rupiah in digits, such as 1.250.000.",
    id: "Masukkan rupiah bulat dalam angka, misalnya 1.250.000.",
  },
  notDecimal: {
    en: "Enter a number such as 1250,5.",
    id: "Masukkan angka, misalnya 1250,5.",
  },
});
