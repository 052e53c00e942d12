import { defineTexts } from "@ronda/ui";

// prettier-ignore
export const useTexts = defineTexts("certificates", {
  certificates: { en: "Certificates", id: "Sertifikat" },
  certificate: { en: "Certificate", id: "Sertifikat" },
  purpose: {
    en: "Proof that the test was done, which anyone who is shown it can verify.",
    id: "Bukti bahwa pengujian telah dilakukan. Siapa pun yang menerimanya dapat memverifikasinya.",
  },
  search: { en: "Search certificates", id: "Cari sertifikat" },
  none: { en: "No certificates yet", id: "Belum ada sertifikat" },
  noneHint: {
    en: "Staff can issue one once an assessment is complete.",
    id: "Staf dapat menerbitkannya setelah asesmen selesai.",
  },
  number: { en: "Number", id: "Nomor" },
  holder: { en: "Holder", id: "Pemegang" },
  status: { en: "Status", id: "Status" },
  kind: { en: "Kind of test", id: "Jenis pengujian" },
  issued: { en: "Issued", id: "Diterbitkan" },
  validUntil: { en: "Valid until", id: "Berlaku hingga" },
  actions: { en: "Actions", id: "Tindakan" },
  download: { en: "Download", id: "Unduh" },
  downloadFailed: {
    en: "The PDF could not be made. Try again.",
    id: "PDF gagal dibuat. Silakan coba lagi.",
  },
  revokedFor: { en: "Revoked: {{reason}}", id: "Dicabut: {{reason}}" },

  issue: { en: "Issue certificate", id: "Terbitkan sertifikat" },
  issueEffect: {
    en: "It gets the next number and the company is told. Afterwards it can be revoked, but not changed.",
    id: "Sertifikat mendapat nomor berikutnya dan perusahaan diberi tahu. Setelah terbit, sertifikat dapat dicabut, tetapi tidak dapat diubah.",
  },
  issueConfirm: { en: "Issue", id: "Terbitkan" },
  issueDone: { en: "Certificate {{number}} issued", id: "Sertifikat {{number}} diterbitkan" },
  engagement: { en: "Completed assessment", id: "Asesmen yang sudah selesai" },
  searchEngagements: { en: "Search by name or company", id: "Cari nama atau perusahaan" },
  searching: { en: "Searching…", id: "Mencari…" },
  noEngagement: { en: "No completed assessment matches.", id: "Tidak ada asesmen selesai yang cocok." },
  showEngagements: { en: "Show assessments", id: "Tampilkan asesmen" },
  hideEngagements: { en: "Hide assessments", id: "Sembunyikan asesmen" },
  clearEngagement: { en: "Clear the assessment", id: "Kosongkan asesmen" },
  name: { en: "Certificate name", id: "Nama sertifikat" },
  nameHint: {
    en: "Printed on the certificate, and left off its public page.",
    id: "Dicetak pada sertifikat, tetapi tidak tampil di halaman publiknya.",
  },
  validFor: { en: "Valid for", id: "Masa berlaku" },
  months: { en: "{{count}} months", id: "{{count}} bulan" },
  alreadyValid: {
    en: "This assessment already has a valid certificate: {{numbers}}.",
    id: "Asesmen ini sudah memiliki sertifikat yang berlaku: {{numbers}}.",
  },
  unfixed: {
    en: "Not fixed: {{critical}} critical, {{high}} high",
    id: "Belum diperbaiki: {{critical}} kritis, {{high}} tinggi",
  },
  unfixedHint: {
    en: "Accepted risks and undecided findings count as not fixed. The certificate will not mention them.",
    id: "Risiko yang diterima dan temuan yang belum diputuskan dihitung belum diperbaiki. Sertifikat tidak akan menyebutkannya.",
  },
  acknowledge: { en: "Issue it despite these findings", id: "Tetap terbitkan meskipun ada temuan ini" },
  mustAcknowledge: { en: "Tick this box to go on.", id: "Centang kotak ini untuk melanjutkan." },

  revoke: { en: "Revoke", id: "Cabut" },
  revokeTitle: { en: "Revoke {{number}}?", id: "Cabut {{number}}?" },
  revokeEffect: {
    en: "Its public page will say so at once, and the company is told. This cannot be undone.",
    id: "Halaman publiknya langsung menyatakan pencabutan ini, dan perusahaan diberi tahu. Tindakan ini tidak dapat dibatalkan.",
  },
  reason: { en: "Reason", id: "Alasan" },
  reasonHint: {
    en: "The company reads it. The public does not.",
    id: "Dibaca oleh perusahaan, tidak oleh publik.",
  },
  revokeDone: { en: "Certificate revoked", id: "Sertifikat dicabut" },

  "verdict.valid": { en: "This certificate is valid", id: "Sertifikat ini berlaku" },
  "verdict.expired": { en: "This certificate has expired", id: "Sertifikat ini sudah kedaluwarsa" },
  "verdict.revoked": { en: "This certificate was revoked", id: "Sertifikat ini telah dicabut" },
  "advice.valid": {
    en: "Check that the details below match the document that you were shown.",
    id: "Pastikan rincian di bawah sama dengan dokumen yang Anda terima.",
  },
  "advice.expired": {
    en: "It was issued here, but its validity has ended. Ask its holder for a newer one.",
    id: "Sertifikat ini benar diterbitkan di sini, tetapi masa berlakunya sudah habis. Mintalah yang lebih baru kepada pemegangnya.",
  },
  "advice.revoked": {
    en: "Its issuer has withdrawn it. Do not rely on any copy of it.",
    id: "Penerbitnya telah menarik sertifikat ini. Jangan mengandalkan salinannya.",
  },
  period: { en: "Period of testing", id: "Periode pengujian" },
  issuer: { en: "Issued by", id: "Diterbitkan oleh" },
  revokedOn: { en: "Revoked on", id: "Dicabut pada" },
});
