import { defineTexts } from "@ronda/ui";

// prettier-ignore
export const useTexts = defineTexts("report-word", {
  open: { en: "Export Report V2", id: "Ekspor Laporan V2" },
  title: { en: "Export Report", id: "Ekspor Laporan" },
  template: { en: "Choose Template", id: "Pilih Templat" },
  certificate: { en: "Choose Certificate", id: "Pilih Sertifikat" },
  noCertificate: { en: "No certificate", id: "Tanpa sertifikat" },
  noneValid: {
    en: "This assessment has no valid certificate.",
    id: "Asesmen ini tidak memiliki sertifikat yang masih berlaku.",
  },
  language: { en: "Language", id: "Bahasa" },
  rejected: { en: "Include rejected findings", id: "Sertakan temuan yang ditolak" },
  cancel: { en: "Cancel", id: "Batal" },
  generate: { en: "Generate", id: "Buat" },
  generated: { en: "Document Generated", id: "Dokumen Berhasil Dibuat" },

  author: { en: "Author", id: "Penyusun" },
  start_date: { en: "Start Date", id: "Tanggal Mulai" },
  end_date: { en: "End Date", id: "Tanggal Selesai" },
  client_name: { en: "Client Name", id: "Nama Klien" },
  client_phone: { en: "Client Phone", id: "Telepon Klien" },
  client_email: { en: "Client Email", id: "E-mail Klien" },

  anywhere: { en: "Anywhere", id: "Di mana saja" },
  inside: { en: "Inside {{section}}", id: "Di dalam {{section}}" },
  formTag: {
    en: "A field of the export dialog. Any name after the dot adds one",
    id: "Kolom pada dialog ekspor. Nama apa pun setelah titik menambah satu kolom",
  },
});
