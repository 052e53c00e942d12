import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("identity", {
  title: { en: "Identity check", id: "Verifikasi identitas" },
  none: {
    en: "Companies let you test their systems and pay you, so we confirm once who you are.",
    id: "Perusahaan mengizinkan Anda menguji sistemnya dan membayar Anda, jadi kami perlu memastikan identitas Anda satu kali.",
  },
  pending: {
    en: "Our staff are looking at your document. You get a notification once they decide.",
    id: "Staf kami sedang memeriksa dokumen Anda. Anda akan mendapat notifikasi setelah ada keputusan.",
  },
  approved: {
    en: "Your identity is confirmed. There is nothing more to do.",
    id: "Identitas Anda sudah terverifikasi. Tidak ada lagi yang perlu dilakukan.",
  },
  refused: {
    en: "Put right what is named below, and send your document again.",
    id: "Perbaiki hal yang disebutkan di bawah, lalu kirim ulang dokumen Anda.",
  },
  reason: { en: "Why it was refused", id: "Alasan penolakan" },
  documentType: { en: "Document type", id: "Jenis dokumen" },
  legalName: { en: "Legal name", id: "Nama resmi" },
  legalNameHint: {
    en: "Exactly as on the document.",
    id: "Persis seperti pada dokumen.",
  },
  ktpNumber: { en: "Identity number (NIK)", id: "NIK" },
  passportNumber: { en: "Passport number", id: "Nomor paspor" },
  document: { en: "Photo or scan", id: "Foto atau pindaian" },
  documentHint: {
    en: "The whole page with your photo, sharp enough to read. JPEG, PNG, WebP or PDF, up to {{size}}.",
    id: "Seluruh halaman yang memuat foto Anda, cukup tajam untuk dibaca. JPEG, PNG, WebP, atau PDF, maksimal {{size}}.",
  },
  wrongType: {
    en: "Choose a JPEG, PNG, WebP or PDF file.",
    id: "Pilih berkas JPEG, PNG, WebP, atau PDF.",
  },
  privacy: {
    en: "Only our admins can open your document and its number, and each look is recorded. Companies never see them. The number is kept encrypted, and a refused document is destroyed.",
    id: "Hanya admin kami yang dapat membuka dokumen dan nomornya, dan setiap akses dicatat. Perusahaan tidak pernah melihatnya. Nomor disimpan terenkripsi, dan dokumen yang ditolak dimusnahkan.",
  },
  send: { en: "Send for review", id: "Kirim untuk diperiksa" },
  sent: { en: "Your document is sent.", id: "Dokumen Anda sudah terkirim." },
  sentAt: { en: "Sent", id: "Dikirim" },
  approvedAt: { en: "Verified", id: "Diverifikasi" },
});
