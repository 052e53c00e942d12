import { defineTexts } from "@ronda/ui";

// prettier-ignore
export const useTexts = defineTexts("regulators", {
  title: { en: "Regulators' deadlines", id: "Tenggat regulator" },
  hint: {
    en: "The 3 × 24 hours of UU PDP are built in. Add what your sector's regulators require as well.",
    id: "Tenggat 3 × 24 jam UU PDP sudah tersedia. Tambahkan kewajiban dari regulator sektor Anda.",
  },
  none: { en: "No regulators yet", id: "Belum ada regulator" },
  noneHint: {
    en: "Take each deadline from the rule that binds your company, or ask counsel.",
    id: "Ambil setiap tenggat dari peraturan yang mengikat perusahaan Anda, atau tanyakan kepada penasihat hukum.",
  },
  add: { en: "Add a regulator", id: "Tambah regulator" },
  actions: { en: "Actions", id: "Tindakan" },
  edit: { en: "Edit", id: "Ubah" },
  editTitle: { en: "Edit the regulator", id: "Ubah regulator" },
  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete {{name}}?", id: "Hapus {{name}}?" },
  started: { en: "Deadlines that have started stay as they are.", id: "Tenggat yang sudah berjalan tidak berubah." },
  save: { en: "Save", id: "Simpan" },
  name: { en: "Regulator", id: "Regulator" },
  hours: { en: "Hours to notify", id: "Batas waktu (jam)" },
  hoursHint: { en: "From when your company knew. Weekends and holidays count.", id: "Sejak perusahaan Anda mengetahuinya, termasuk akhir pekan dan hari libur." },
  scope: { en: "Applies to", id: "Berlaku untuk" },
  breach: { en: "Personal-data breaches", id: "Kebocoran data pribadi" },
  breachHint: { en: "It starts whenever an incident is marked as one.", id: "Berjalan setiap kali insiden ditandai sebagai kebocoran." },
  any: { en: "Any incident", id: "Insiden apa pun" },
  anyHint: { en: "It starts when someone adds it to an incident.", id: "Berjalan saat ditambahkan ke sebuah insiden." },
});
