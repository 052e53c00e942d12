import { defineTexts } from "@ronda/ui";

// prettier-ignore
export const useTexts = defineTexts("breach-facts", {
  facts: { en: "Facts for the notices", id: "Fakta pemberitahuan" },
  hint: { en: "Every draft is made from these. Leave empty what you do not know yet: the drafts mark it.", id: "Semua draf disusun dari fakta ini. Kosongkan yang belum diketahui: draf akan menandainya." },
  edit: { en: "Edit the facts", id: "Ubah fakta" },
  save: { en: "Save", id: "Simpan" },
  data: { en: "Data exposed", id: "Data yang terungkap" },
  general: { en: "General personal data", id: "Data pribadi umum" },
  specific: { en: "Specific personal data", id: "Data pribadi spesifik" },
  other_data: { en: "Other data, or details", id: "Data lain atau rinciannya" },
  people: { en: "People affected", id: "Jumlah orang yang terdampak" },
  estimate: { en: "This is an estimate", id: "Ini perkiraan" },
  when: { en: "When it happened", id: "Waktu kejadian" },
  how: { en: "How it happened", id: "Uraian kejadian" },
  handling: { en: "Handling and recovery", id: "Penanganan dan pemulihan" },
  advice: { en: "Advice to the people", id: "Saran bagi yang terdampak" },
  contact: { en: "Contact", id: "Narahubung" },
  contactHint: { en: "A name, with an e-mail address or a phone number. It is in every notice.", id: "Nama, beserta alamat email atau nomor telepon. Dimuat di setiap pemberitahuan." },
  in_id: { en: "{{label}} (Indonesian)", id: "{{label}} (Indonesia)" },
  in_en: { en: "{{label}} (English)", id: "{{label}} (Inggris)" },
  filled: { en: "Filled in", id: "Terisi" },
  missing: { en: "Missing", id: "Belum diisi" },
  only_id: { en: "Indonesian only", id: "Hanya Indonesia" },
  only_en: { en: "English only", id: "Hanya Inggris" },
  changed: {
    en: "A colleague saved the facts meanwhile. Fields that you left alone now hold theirs. Check, and save again.",
    id: "Rekan Anda baru saja menyimpan fakta. Kolom yang tidak Anda ubah kini memuat isiannya. Periksa, lalu simpan lagi.",
  },
});
