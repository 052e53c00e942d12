import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("identity-review", {
  title: { en: "Identity check", id: "Verifikasi identitas" },
  nothingSent: {
    en: "This guardian has not sent an identity document.",
    id: "Guardian ini belum mengirim dokumen identitas.",
  },
  adminsOnly: {
    en: "Only admins see identity papers.",
    id: "Hanya admin yang dapat melihat dokumen identitas.",
  },
  legalName: { en: "Legal name", id: "Nama resmi" },
  accountName: { en: "Name on the account", id: "Nama di akun" },
  document: { en: "Document", id: "Dokumen" },
  number: { en: "Number", id: "Nomor" },
  submitted: { en: "Submitted", id: "Diajukan" },
  decided: { en: "Decided", id: "Diputuskan" },
  whyRefused: { en: "Reason for refusal", id: "Alasan penolakan" },
  earlier: { en: "Earlier attempts", id: "Pengajuan sebelumnya" },
  reveal: {
    en: "Show number and document",
    id: "Tampilkan nomor dan dokumen",
  },
  revealRecorded: {
    en: "Each look is recorded in the audit log, with your name.",
    id: "Setiap kali dibuka, nama Anda tercatat di log audit.",
  },
  alsoVerified: {
    en: "This number has already verified another account:",
    id: "Nomor ini sudah dipakai untuk memverifikasi akun lain:",
  },
  hide: { en: "Hide", id: "Sembunyikan" },
  picture: { en: "Identity document", id: "Dokumen identitas" },
  pictureFailed: {
    en: "The picture could not be shown. Hide it, then try again.",
    id: "Gambar tidak dapat ditampilkan. Sembunyikan, lalu coba lagi.",
  },
  download: { en: "Download the PDF", id: "Unduh PDF" },
  downloadHint: {
    en: "Delete your copy once you have decided.",
    id: "Hapus salinan Anda setelah memutuskan.",
  },
  destroyed: {
    en: "The document was destroyed when it was refused.",
    id: "Dokumen dimusnahkan saat pengajuan ditolak.",
  },
  lookFirst: {
    en: "Look at the document before you approve.",
    id: "Lihat dokumennya sebelum menyetujui.",
  },
  approve: { en: "Approve", id: "Setujui" },
  approveQuestion: {
    en: "Approve this identity?",
    id: "Setujui identitas ini?",
  },
  approveEffect: {
    en: "You confirm that the document looks genuine, and shows this number and the name {{name}}.",
    id: "Anda menyatakan bahwa dokumen tampak asli, serta memuat nomor ini dan nama {{name}}.",
  },
  approved: { en: "Identity approved.", id: "Identitas disetujui." },
  refuse: { en: "Refuse", id: "Tolak" },
  refuseQuestion: {
    en: "Refuse this identity check?",
    id: "Tolak verifikasi identitas ini?",
  },
  refuseEffect: {
    en: "The document is destroyed, and the guardian can send another.",
    id: "Dokumen akan dimusnahkan, dan guardian dapat mengirim yang baru.",
  },
  refuseHint: {
    en: "The guardian reads this. Say what to do differently.",
    id: "Guardian akan membaca ini. Jelaskan apa yang perlu diperbaiki.",
  },
  refused: {
    en: "Identity check refused.",
    id: "Verifikasi identitas ditolak.",
  },
  next: { en: "Review the next check", id: "Periksa pengajuan berikutnya" },
});
